// Runs before a page's own scripts, and offers them WebMCP under its present
// and its earlier names. Tools are only listed, never run.
(() => {
  const maxTools = 200;
  const maxListing = 1 << 20;
  const stringify = JSON.stringify;
  const tools = new Map();

  function register(tool, options) {
    if (typeof tool?.name !== "string" || !tool.name || typeof tool.execute !== "function") {
      throw new TypeError("A tool needs a name and an execute function.");
    }
    const { name, title, description, inputSchema, outputSchema, annotations } = tool;
    const unregister = () => void tools.delete(name);
    if (tools.size < maxTools && !options?.signal?.aborted) {
      tools.set(name, stringify({ name, title, description, inputSchema, outputSchema, annotations }));
      options?.signal?.addEventListener("abort", unregister);
    }
    return Object.assign(Promise.resolve(), { unregister });
  }

  const modelContext = Object.assign(new EventTarget(), {
    registerTool: register,
    unregisterTool: (name) => void tools.delete(name),
    clearContext: () => tools.clear(),
    provideContext(context) {
      tools.clear();
      for (const tool of context?.tools ?? []) register(tool);
    },
  });
  for (const owner of [document, navigator]) {
    // The setter lets a polyfill assign its own without taking the tools away.
    Object.defineProperty(owner, "modelContext", { get: () => modelContext, set() {}, configurable: true, enumerable: true });
  }

  Object.defineProperty(globalThis, "__doorknockTools", {
    value() {
      let listing = "";
      tools.forEach((tool) => {
        if (typeof tool === "string" && listing.length + tool.length < maxListing) listing += (listing && ",") + tool;
      });
      return `[${listing}]`;
    },
  });
})();
