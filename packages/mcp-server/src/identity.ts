import manifest from "../package.json" with { type: "json" };

export const BIN_NAME = "openapi-lookup-mcp";
export const SERVER_INFO = { name: "openapi-lookup", version: manifest.version };
