// WebCrypto for gin/online/relay.py: ECDH on P-256, HKDF and AES-GCM. Bytes cross as base64.
const { subtle } = crypto;
const CURVE = { name: "ECDH", namedCurve: "P-256" };

const utf8 = (text) => new TextEncoder().encode(text);
const toBase64 = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

function gcm(number) {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setUint32(8, number);
  return { name: "AES-GCM", iv };
}

async function agree(privateKey, theirKey, secret, labels) {
  const theirs = await subtle.importKey("raw", fromBase64(theirKey), CURVE, false, []);
  const bits = await subtle.deriveBits({ name: "ECDH", public: theirs }, privateKey, 256);
  const shared = await subtle.importKey("raw", bits, "HKDF", false, ["deriveKey"]);
  const derive = (label) => {
    const how = { name: "HKDF", hash: "SHA-256", salt: utf8(secret), info: utf8(label) };
    return subtle.deriveKey(how, shared, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
  };
  return Promise.all(labels.map(derive));
}

function cipher(privateKey, theirKey, secret, labels) {
  const keys = agree(privateKey, theirKey, secret, labels);
  let last = Promise.resolve();
  // Jobs finish in the order of asking. One that fails gives undefined.
  const inTurn = (job) => (last = last.then(() => keys).then(job).catch(() => {}));
  return {
    seal: (number, text) =>
      inTurn(async ([key]) => toBase64(await subtle.encrypt(gcm(number), key, utf8(text)))),
    unseal: (number, box) =>
      inTurn(async ([, key]) => new TextDecoder().decode(await subtle.decrypt(gcm(number), key, fromBase64(box)))),
  };
}

export async function keyPair() {
  const { publicKey, privateKey } = await subtle.generateKey(CURVE, false, ["deriveBits"]);
  return {
    publicKey: toBase64(await subtle.exportKey("raw", publicKey)),
    cipher: (theirKey, secret, sending, receiving) => cipher(privateKey, theirKey, secret, [sending, receiving]),
  };
}
