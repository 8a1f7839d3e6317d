// Runs before a page's own scripts. The browser's flags are what close the
// network; this spares a page from waiting on what could never connect.
(() => {
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) delete globalThis[name];
  if (globalThis.ServiceWorkerContainer) {
    ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException("Service workers are off.", "SecurityError"));
  }
  globalThis.print = () => {};
})();
