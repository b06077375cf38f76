// Stands for the site's browser/clock.js: time passes when a test says so, and shuffles are seeded.

let played = 0;
let seed = 1;
let alarm = () => {};

export const now = () => played;

export function wakeAt(_when, wake) {
  alarm = wake;
}

new BroadcastChannel("clock").onmessage = ({ data: seconds }) => {
  if (seconds === "again") seed = 1;
  else played += seconds;
  alarm();
};

crypto.getRandomValues = (bytes) => {
  for (const index of bytes.keys()) {
    seed = (seed * 48271) % 2147483647;
    bytes[index] = seed >> 8;
  }
  return bytes;
};
