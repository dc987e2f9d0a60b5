// ristretto255 for gin/web/browser/peers.py. Everything crosses to Python as hexadecimal text.
import { ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";
import { hexToBytes } from "@noble/curves/utils.js";

const { Point } = ristretto255;

export const order = Point.Fn.ORDER.toString(16);

export const element = (digest) => ristretto255_hasher.deriveToCurve(hexToBytes(digest)).toHex();

// Gives "" for text that is not an element.
export function multiply(text, scalar) {
  let point;
  try {
    point = Point.fromHex(text);
  } catch {
    return "";
  }
  return point.multiply(BigInt(`0x${scalar}`)).toHex();
}
