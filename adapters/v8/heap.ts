// V8's heap, as JavaScript sees it. Each method answers the request of its name.

import { setImmediate as nextTurn } from "node:timers/promises";

export type Reply = "done" | Record<string, unknown>;

interface Class {
  element: string | null;
  fields: { kind: string }[];
}

/** An instance or an array of references is an `Array`, in which a primitive is a `bigint`. */
type Slots = (object | bigint | null)[];
type Primitives = Uint8Array | Uint16Array | Uint32Array | BigUint64Array;
type Table = WeakMap<object, object>;

const PRIMITIVES: Record<string, new (length: number) => Primitives> = {
  boolean: Uint8Array,
  byte: Uint8Array,
  char: Uint16Array,
  short: Uint16Array,
  int: Uint32Array,
  float: Uint32Array,
  long: BigUint64Array,
  double: BigUint64Array,
};

export class Heap {
  #classes: Class[] = [];
  #roots: (object | null)[] = [];
  #weakRoots: WeakRef<object>[] = [];
  #due: number[] = [];
  #finalizers = new FinalizationRegistry<number>((number) => this.#due.push(number));

  #get<T extends object = Slots>(handle: number): T {
    return this.#roots[handle] as T;
  }

  /** Roots the object, if there is one. */
  #hold(object: object | null | undefined, into: number): Reply {
    if (object) this.#roots[into] = object;
    return { answer: Boolean(object) };
  }

  describe(): Reply {
    const levels = ["graph", "reclaim", "weak", "moving", "generational", "finalize", "ephemeron"];
    const traits = ["precise", "cycles", "footprint", "unordered", "weak-first"];
    const version = process.versions.v8;
    return { description: { protocol: 1, name: "V8", version, levels, traits } };
  }

  start(): Reply {
    return gc ? "done" : { failed: "run node with --expose-gc" };
  }

  define(definition: Class): Reply {
    this.#classes.push(definition);
    return "done";
  }

  allocate(it: { into: number; class: number; length: number }): Reply {
    const { element, fields } = this.#classes[it.class];
    const primitives = PRIMITIVES[element ?? "ref"];
    this.#roots[it.into] = primitives
      ? new primitives(it.length)
      : new Array(fields.length + it.length).fill(null);
    return "done";
  }

  read(it: { object: number; slots: number[] }): Reply {
    const object = this.#get<Slots | Primitives>(it.object);
    const values = it.slots.map((slot) => object[slot] ?? 0);
    return { values: values.map((value) => (typeof value === "object" ? 1 : value)) };
  }

  write(it: { object: number; slots: number[]; values: (number | bigint)[] }): Reply {
    const object = this.#get<Slots | Primitives>(it.object);
    const convert = Array.isArray(object) || object instanceof BigUint64Array ? BigInt : Number;
    for (const [index, slot] of it.slots.entries()) object[slot] = convert(it.values[index]);
    return "done";
  }

  load(it: { object: number; slot: number; into: number }): Reply {
    return this.#hold(this.#get(it.object)[it.slot] as object | null, it.into);
  }

  store(it: { object: number; slot: number; target: number | null }): Reply {
    this.#get(it.object)[it.slot] = it.target === null ? null : this.#get(it.target);
    return "done";
  }

  same(it: { left: number; right: number }): Reply {
    return { answer: this.#get(it.left) === this.#get(it.right) };
  }

  release(it: { handle: number }): Reply {
    this.#roots[it.handle] = null;
    return "done";
  }

  /** A `WeakRef` that has been made or read holds its target until the event loop turns. */
  async collect(it: { kind: "young" | "full" }): Promise<Reply> {
    await nextTurn();
    if (it.kind === "young") gc?.({ type: "minor" });
    else gc?.();
    return "done";
  }

  /** The elements of a long typed array lie outside the heap proper. */
  footprint(): Reply {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return { number: heapUsed + arrayBuffers };
  }

  weaken(it: { object: number; into: number }): Reply {
    this.#weakRoots[it.into] = new WeakRef(this.#get(it.object));
    return "done";
  }

  upgrade(it: { weak: number; into: number }): Reply {
    return this.#hold(this.#weakRoots[it.weak].deref(), it.into);
  }

  finalize(it: { object: number; finalizer: number }): Reply {
    this.#finalizers.register(this.#get(it.object), it.finalizer);
    return "done";
  }

  /** A collection posts the callbacks as a task, which a whole turn of the event loop runs. */
  async due(): Promise<Reply> {
    if (this.#due.length === 0) await nextTurn().then(nextTurn);
    return { next: this.#due.pop() ?? null };
  }

  new_table(it: { into: number }): Reply {
    this.#roots[it.into] = new WeakMap();
    return "done";
  }

  associate(it: { table: number; key: number; value: number | null }): Reply {
    const [table, key] = [this.#get<Table>(it.table), this.#get(it.key)];
    if (it.value === null) table.delete(key);
    else table.set(key, this.#get(it.value));
    return "done";
  }

  lookup(it: { table: number; key: number; into: number }): Reply {
    return this.#hold(this.#get<Table>(it.table).get(this.#get(it.key)), it.into);
  }

  flush(): Reply {
    return "done";
  }
}
