// A browser is slow at its first use of each of these, and has nothing else to do while the wasm downloads.
try {
  Intl.getCanonicalLocales("en-GB");
  new Date().getTimezoneOffset();
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  for (const weight of [400, 600, 700]) {
    pen.font = `${weight} 16px system-ui`;
    pen.fillText("0", 0, 16);
  }
  pen.putImageData(new ImageData(1, 1), 0, 0);
  indexedDB.databases().catch(() => {});
} catch {
  // The app finds out for itself what is missing.
}
