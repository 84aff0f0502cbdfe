// node run.mjs MODULE [RECORDING]: what `v4-targets [RECORDING]` does, in WebAssembly.
import { readFileSync } from "node:fs";

const [module, recording] = process.argv.slice(2);
// It is given nothing to import, so it cannot be using a clock, a thread, a file or randomness.
const { exports } = (await WebAssembly.instantiate(readFileSync(module), {})).instance;
if (recording) readFileSync(recording).forEach((byte) => exports.push(byte));
process.exitCode = exports.run();

const report = [];
for (let byte; (byte = exports.byte(report.length)) >= 0; ) report.push(byte);
process.stdout.write(Buffer.from(report));
