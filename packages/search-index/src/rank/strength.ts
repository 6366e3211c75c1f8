import { lazy } from "@speclens/openapi-api-model";
import { ALL_FIELDS, FIELDS, type FieldName } from "../store/fields.js";
import { FIELD_WEIGHTS } from "../weights.js";

/** For each set of fields, the chance that at least one of them is right about the operation's subject. */
export const strengthTable = lazy(() => {
  const table = new Float32Array(ALL_FIELDS + 1);
  for (let fields = 1; fields <= ALL_FIELDS; fields++) {
    const bit = 31 - Math.clz32(fields);
    const rest = table[fields - (1 << bit)] as number;
    table[fields] = rest + (1 - rest) * FIELD_WEIGHTS[FIELDS[bit] as FieldName];
  }
  return table;
});
