// A bike workshop on the official TypeScript MCP SDK, with Streamable HTTP at
// /mcp and the legacy transport at /sse. It listens on a free loopback port,
// prints its address, and exits when its standard input closes.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

const sessions = new Map();

function workshop() {
  const server = new McpServer({ name: "typescript-workshop", version: "1.0.0" });
  const refuse = () => {
    throw new Error("a read must never call a tool");
  };
  server.registerTool("list_services", { description: "List services and prices.", annotations: { readOnlyHint: true } }, refuse);
  server.registerTool("create_booking", { description: "Book a service." }, refuse);
  return server;
}

async function streamable(request, response) {
  let transport = sessions.get(request.headers["mcp-session-id"]);
  if (!transport) {
    transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    await workshop().connect(transport);
  }
  await transport.handleRequest(request, response);
}

const listener = createServer(async (request, response) => {
  const url = new URL(request.url, "http://127.0.0.1");
  const session = sessions.get(url.searchParams.get("sessionId"));
  if (url.pathname === "/mcp") {
    await streamable(request, response);
  } else if (url.pathname === "/sse" && request.method === "GET") {
    const transport = new SSEServerTransport("/messages", response);
    sessions.set(transport.sessionId, transport);
    await workshop().connect(transport);
  } else if (url.pathname === "/messages" && session) {
    await session.handlePostMessage(request, response);
  } else {
    response.writeHead(404).end();
  }
});

listener.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${listener.address().port}`));
process.stdin.on("end", () => process.exit(0)).resume();
