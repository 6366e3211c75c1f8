export { registerTools, type ToolRegistry } from "./register-tools.js";
export { INSTRUCTIONS } from "./tools/index.js";
export { type BoundTool, type CallContext, createTools, type ToolOptions, type ToolResult } from "./toolset.js";
