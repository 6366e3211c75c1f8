import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stepsBelow } from "../location.js";
import { portOf, redactUrl, splitHost } from "../net/urls.js";

/** The path after symlinks. A missing file is judged by its nearest folder, so a refusal never tells what exists. */
function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** pnpm keeps every package under `node_modules/.pnpm`, which hides nothing. */
const isHidden = (step: string, index: number, steps: readonly string[]) =>
  step.startsWith(".") && !(step === ".pnpm" && steps[index - 1] === "node_modules");

export interface FileRules {
  readonly specFile: URL;
  readonly refRoot: string | undefined;
  readonly forbiddenFiles: readonly string[];
}

/** Returns a function that says why a local spec may not read a file, if it may not. */
export function createFilePolicy(rules: FileRules): (file: URL, label: string) => string | undefined {
  const specPath = fileURLToPath(rules.specFile);
  const roots = [dirname(specPath), dirname(realPathOf(specPath)), rules.refRoot ?? []].flat().map(realPathOf);
  const forbidden = new Set(rules.forbiddenFiles.map(realPathOf));
  return (file, label) => {
    let written: string;
    try {
      written = fileURLToPath(file);
    } catch {
      return `${label} is not a path on this machine.`;
    }
    const path = realPathOf(written);
    if (forbidden.has(path)) return `${label} is the config file, which a spec may never read.`;
    const routes = roots.map((root) => stepsBelow(root, path)).filter((steps) => steps !== undefined);
    if (routes.length === 0) {
      return `${label} is outside the spec's folder and the reference root. Set OPENAPI_REF_ROOT to a folder that holds it.`;
    }
    const isDotfile = basename(written).startsWith(".") || routes.every((steps) => steps.some(isHidden));
    return isDotfile ? `${label} is a dotfile or lies in a dot folder, which a spec may never read.` : undefined;
  };
}

function isListed(url: URL, entry: string): boolean {
  const { host, port } = splitHost(entry);
  if (port !== undefined && port !== portOf(url)) return false;
  return host === "*" || host === url.hostname || (host.startsWith("*.") && url.hostname.endsWith(host.slice(1)));
}

/** Why a URL may not be downloaded, if it may not. */
export function hostRefusal(
  url: URL,
  ownOrigins: readonly string[],
  allowedHosts: readonly string[],
): string | undefined {
  if (ownOrigins.includes(url.origin) || allowedHosts.some((entry) => isListed(url, entry))) return undefined;
  return `${redactUrl(url)} is on a host that is not allowed. Add ${url.host} to OPENAPI_ALLOWED_REF_HOSTS to allow it.`;
}
