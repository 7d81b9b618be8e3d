// Evaluates a prompt with llama.cpp on Vulkan, generates a few tokens, and prints each with a
// digest of all its logits. Arguments: the folder that holds node_modules, and the model.

import assert from "node:assert";
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [prefix, modelPath] = process.argv.slice(2);
const library = createRequire(resolve(prefix, "index.js")).resolve("node-llama-cpp");
const { getLlama } = await import(pathToFileURL(library));

const llama = await getLlama({ gpu: "vulkan", build: "never", skipDownload: true });
const model = await llama.loadModel({ modelPath, gpuLayers: "max" });
assert(llama.gpu === "vulkan" && model.gpuLayers > 0, "the model is not on the Vulkan device");
const sequence = (await model.createContext({ contextSize: 256, threads: 1 })).getSequence();

let tokens = model.tokenize("A sanitizer for shaders");
for (let step = 0; step < 8; step++) {
  const last = [tokens.pop(), { generateNext: { token: true, logits: true } }];
  const { next } = (await sequence.controlledEvaluate([...tokens, last])).at(-1);
  const logits = Float32Array.from(next.logits.values());
  assert(logits.every(Number.isFinite) && new Set(logits).size > 100, "the logits are degenerate");
  console.log(next.token, createHash("sha256").update(logits).digest("hex"));
  tokens = [next.token];
}
await llama.dispose();
