import { badInput, LIMITS } from "@lobber/core/files";

// A link holds the kept form of a table, deflated, in base64url. It is in the fragment, which a
// browser sends to no server.

const PREFIX = "#table=";

export async function linkTo(text: string, page: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return page + PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function readLink(fragment: string): Promise<string> {
  if (!fragment.startsWith(PREFIX))
    throw badInput("bad-syntax", "it holds no scene that this Lobber can read");
  // It may hold the scene twice: before its throw, and after.
  const limit = 2 * LIMITS.sceneBytes;
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > limit) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const stream = new Blob([bytesOf(base64)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch {
    if (size > limit) throw badInput("limit", `it is over the limit of ${limit / 2 ** 20} MB`);
    throw badInput("bad-syntax", "it is damaged, or was cut short. Ask for it again");
  }
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
