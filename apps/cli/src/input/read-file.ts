import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { LobberError } from "@lobber/core";
import { badInput, readDocument, type SourceDocument } from "@lobber/core/files";
import { messageOf } from "../errors.js";
import { pause, pipes } from "../terminal/streams.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its links lead in a circle",
  ENAMETOOLONG: "the name is too long",
};
const CHUNK = 2 ** 16;

/** Why the system refused, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Reads a file, or standard input for `-`. It never takes in more than the limit. */
export function readBytes(file: string, limit: number): Uint8Array {
  if (file === "-" && pipes) return pipes.stdin;
  let descriptor = 0;
  try {
    if (file !== "-") descriptor = openSync(file, "r");
    const bytes = readUpTo(descriptor, limit);
    if (bytes) return bytes;
    throw badInput("limit", `${nameOf(file)} is over the limit of ${limit / 2 ** 20} MB`);
  } catch (error) {
    if (error instanceof LobberError) throw error;
    throw badInput("cannot-read", `cannot read ${nameOf(file)}: ${causeOf(error)}`);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

export function readDocumentFile(file: string, limit: number): SourceDocument {
  return readDocument(readBytes(file, limit), nameOf(file), limit);
}

function readUpTo(descriptor: number, limit: number): Uint8Array | undefined {
  const { size } = fstatSync(descriptor);
  if (size > limit) return undefined;
  // A pipe has no size. Pages of the buffer that are never written take no memory.
  let buffer = Buffer.allocUnsafe(size + CHUNK);
  let length = 0;
  while (length <= limit) {
    if (length === buffer.length) {
      const larger = Buffer.allocUnsafe(limit + CHUNK);
      buffer.copy(larger);
      buffer = larger;
    }
    const count = readSome(descriptor, buffer, length);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
  }
  return undefined;
}

function readSome(descriptor: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      pause();
    }
  }
}
