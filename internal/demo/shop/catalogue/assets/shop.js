for (const button of document.querySelectorAll("button[aria-controls][aria-expanded]")) {
  button.addEventListener("click", () => {
    const panel = document.getElementById(button.getAttribute("aria-controls"));
    panel.hidden = !panel.hidden;
    button.setAttribute("aria-expanded", String(!panel.hidden));
  });
}

// WebMCP has moved from navigator to document; browsers have one or the other.
(document.modelContext ?? navigator.modelContext)?.registerTool({
  name: "search_products",
  description: "Search our products by name, colour or SKU. Returns at most 100 products, with each variant's " +
    "price in pence (GBP) and stock. Fails with the error invalid if the query is longer than 200 characters.",
  inputSchema: {
    type: "object",
    properties: {query: {type: "string", maxLength: 200, description: "Words to look for. Leave out to list everything."}},
    additionalProperties: false,
  },
  annotations: {readOnlyHint: true},
  async execute({query = ""}) {
    const answer = await fetch("/api/products?" + new URLSearchParams({query}));
    return {content: [{type: "text", text: await answer.text()}], isError: !answer.ok};
  },
});
