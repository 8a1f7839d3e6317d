// Calls an MCP server with the official TypeScript client, and prints what it saw as JSON.
// Usage: node mcp-client.js CALLS URL, or node mcp-client.js CALLS COMMAND [ARGUMENT...]
// CALLS is a JSON list of {name, arguments}.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [calls, server, ...args] = process.argv.slice(2);
const transport = /^https?:/.test(server)
  ? new StreamableHTTPClientTransport(new URL(server))
  : new StdioClientTransport({ command: server, args, env: process.env });

const client = new Client({ name: "doorknock-interop", version: "1.0.0" });
// A line on the server's output that is not protocol ends up here.
const errors = [];
client.onerror = (error) => errors.push(String(error));
await client.connect(transport);

const { tools } = await client.listTools();
const results = [];
for (const call of JSON.parse(calls)) {
  results.push(await client.callTool(call));
}
console.log(JSON.stringify({ instructions: client.getInstructions(), tools, results, errors }));
await client.close();
