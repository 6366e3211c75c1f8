import { stringify } from "yaml";

/** Quoting what YAML 1.1 would misread (`NO`, `on`) keeps the text right for any parser. */
export function yamlText(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false, compat: "yaml-1.1" });
}
