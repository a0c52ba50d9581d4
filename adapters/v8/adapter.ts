// The protocol, for V8. Give this to heapspec run --strict --command:
//
//     node --expose-gc --no-concurrent-array-buffer-sweeping adapter.ts
//
// Without the second flag, dead buffers leave the footprint only some time after a collection.

import { createInterface } from "node:readline";

import { Heap, type Reply } from "./heap.ts";

type Operation = (request: unknown) => Reply | Promise<Reply>;

/** Only the bits of slots can be too long for a double, and only `write` brings any. */
function decode(line: string): object {
  const exact = (_: string, value: unknown, context?: { source: string }) =>
    context && typeof value === "number" && !Number.isSafeInteger(value)
      ? BigInt(context.source)
      : value;
  return JSON.parse(line, line.startsWith('{"write"') ? exact : undefined);
}

/** `JSON.stringify` refuses a `bigint`. */
function encode(reply: Reply): string {
  return reply !== "done" && reply.values ? `{"values":[${reply.values}]}` : JSON.stringify(reply);
}

const heap = new Heap() as unknown as Record<string, Operation | undefined>;
let replies = "";
for await (const line of createInterface({ input: process.stdin })) {
  const [[operation, request]] = Object.entries(decode(line));
  const reply = heap[operation]?.(request) ?? { unsupported: `no ${operation} here` };
  replies += `${encode(reply instanceof Promise ? await reply : reply)}\n`;
  if (operation === "flush") {
    process.stdout.write(replies);
    replies = "";
  }
}
