import { type Command, Option } from "commander";
import { collect, wholeNumber } from "../terminal/settings-flags.js";
import type { HttpFlags } from "./settings.js";

export function addHttpFlags(command: Command): Command {
  const options = [
    new Option("--http <port>", "serve Streamable HTTP at /mcp instead of stdio").argParser(wholeNumber),
    new Option("--host <address>", "where to listen (default: 127.0.0.1); beyond loopback, set OPENAPI_HTTP_TOKEN"),
    new Option("--public-host <name>", "a DNS name by which clients reach this server; repeatable").argParser(collect),
    new Option("--browser-origin <url>", "a web page's origin that may use this server; repeatable").argParser(collect),
  ];
  for (const option of options) command.addOption(option.helpGroup("Shared server:"));
  return command;
}

/** The flags, if they ask for HTTP. */
export function httpFlagsOf(command: Command): HttpFlags | undefined {
  const { http, host, publicHost, browserOrigin } = command.opts<Partial<HttpFlags>>();
  if (http !== undefined) return { http, host, publicHost, browserOrigin };
  if (host ?? publicHost ?? browserOrigin) {
    command.error("error: --host, --public-host and --browser-origin need --http PORT");
  }
  return undefined;
}
