// Prints the transcripts of the WebAssembly module that the argument names.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
/** @type {number} */
const start = instance.exports.transcripts();
/** @type {Uint8Array} */
const bytes = new Uint8Array(instance.exports.memory.buffer, start);
process.stdout.write(bytes.slice(0, bytes.indexOf(0)));
