// Writes results.d.ts, the types of the report's script, from results.schema.json.

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

// The library knows tuples by their older keyword. And the page has every field, also one that an
// older results.json may lack.
function adapted(_key, node) {
  if (node?.prefixItems) return { ...node, items: node.prefixItems, prefixItems: undefined };
  return node?.properties ? { ...node, required: Object.keys(node.properties) } : node;
}

const source = await readFile(new URL("results.schema.json", import.meta.url), "utf-8");
const { $defs } = JSON.parse(source, adapted);
const types = await compile({ ...$defs.Results, $defs }, "Results", { additionalProperties: false });
await writeFile(new URL("results.d.ts", import.meta.url), types);
