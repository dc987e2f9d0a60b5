// Makes an outing repeatable: the page's random numbers follow a seed, and its calendar is moved
// to a fixed day, so that the deals, the daily one included, are the same in every run.
function makeRepeatable(seed, shift) {
  if (!location.host) return;
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let state = seed * 1000 + Number(sessionStorage.loads);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let n = 0; n < bytes.length; n++) bytes[n] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    return array;
  };
  const now = Date.now;
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, { construct: (Real, given) => new Real(...(given.length ? given : [Date.now()])) });
}
