/** A running WebAssembly module; native/host.h is the other side. */
import { type ErrorCode, PlyboardError, type Refusal } from "./error.js";
import { type Packed, unpack } from "./unpack.js";

/** A pointer, of which 0 is NULL. */
export type Address = number;

/** What C returns for a bool. */
export type Flag = 0 | 1;

/** @internal */
export interface HostExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): Address;
  put_error(): void;
}

/** The values that one call sent, to be taken in their order. */
export class Values {
  private at = 0;

  constructor(private readonly values: (number | string)[]) {}

  number(): number {
    return this.values[this.at++] as number;
  }

  text(): string {
    return this.values[this.at++] as string;
  }

  /** Reads all that is left as records of one kind. */
  rest<T>(read: () => T): T[] {
    const records = [];
    while (this.at < this.values.length) records.push(read());
    return records;
  }
}

const encoder = new TextEncoder();
/** @internal */
export const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The C library links these for its own last words before it aborts. Plyboard does no I/O. */
const WASI_NOT_SUPPORTED = () => 58;
const wasi = {
  fd_close: WASI_NOT_SUPPORTED,
  fd_seek: WASI_NOT_SUPPORTED,
  fd_write: WASI_NOT_SUPPORTED,
};

/** @internal */
export class Module<Exports> {
  readonly exports: Exports & HostExports;
  private view: Uint8Array;
  private sent: (number | string)[] = [];

  /** An import must not throw, as that would leave the C stack as it is. */
  constructor(packed: Packed, imports: WebAssembly.ModuleImports = {}) {
    const host = {
      ...imports,
      put_number: (value: number) => this.sent.push(value),
      put_bytes: (at: Address, length: number) => this.sent.push(this.text(at, length)),
    };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(unpack(packed)), {
      host,
      wasi_snapshot_preview1: wasi,
    });
    this.exports = instance.exports as Exports & HostExports & WebAssembly.Exports;
    this.exports._initialize();
    this.view = new Uint8Array(this.exports.memory.buffer);
  }

  /** The memory, until the next call: when it grows, the old view becomes empty. */
  bytes(): Uint8Array {
    if (this.view.length === 0) this.view = new Uint8Array(this.exports.memory.buffer);
    return this.view;
  }

  text(at: Address, length: number): string {
    return decoder.decode(this.bytes().subarray(at >>> 0, (at >>> 0) + length));
  }

  /** Copies bytes in. They last until the next copy of bytes or text. */
  copy(bytes: Uint8Array): Address {
    const at = this.check(this.exports.reserve(bytes.length + 1)) >>> 0;
    this.bytes().set(bytes, at);
    return at;
  }

  /** Likewise for texts, each ended by a NUL. */
  copyTexts<Texts extends string[]>(...texts: Texts): { [Index in keyof Texts]: Address } {
    const room = texts.reduce((sum, text) => sum + 3 * text.length + 1, 0);
    let at = this.check(this.exports.reserve(room)) >>> 0;
    const bytes = this.bytes();
    return texts.map((text) => {
      const start = at;
      at += encoder.encodeInto(text, bytes.subarray(at)).written;
      bytes[at++] = 0;
      return start;
    }) as { [Index in keyof Texts]: Address };
  }

  /** What has been sent since this was last asked. */
  values(): Values {
    const values = new Values(this.sent);
    this.sent = [];
    return values;
  }

  /** Why the last call failed, or the warning that it left. */
  refusal(): Refusal {
    this.sent = [];
    this.exports.put_error();
    const values = this.values();
    return {
      code: values.text() as ErrorCode,
      reason: values.text(),
      line: values.number() || undefined,
      column: values.number() || undefined,
    };
  }

  /** Passes on the result of a call, unless it is the 0 that means failure. */
  check(result: number): number {
    if (result === 0) throw new PlyboardError(this.refusal());
    return result;
  }
}
