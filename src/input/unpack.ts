import { Gunzip } from 'fflate';
import { InputError } from './error.ts';
import { LIMITS, refuseOver } from './limits.ts';

/** Gzip swells at most a thousandfold, so a slice this small never unpacks to much. */
const SLICE_BYTES = 8192;

/** A file's contents, unpacked if they are gzipped, and refused if they are past the limit. */
export function unpack(bytes: Uint8Array): Uint8Array {
  refuseOver('fileBytes', bytes.length);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const damaged = new InputError('The file is gzipped, but damaged or cut short. Save or download it again.');
  if (bytes.length < 18) throw damaged;
  const declared = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  const pieces: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    const end = Math.min(at + SLICE_BYTES, bytes.length);
    try {
      gunzip.push(bytes.subarray(at, end), end === bytes.length);
    } catch {
      throw damaged;
    }
    // A file cut short declares any size at all, so believe it only when the pace so far agrees.
    refuseOver('fileBytes', declared > LIMITS.fileBytes.most ? (size / end) * bytes.length : size);
  }
  if (declared > size) throw damaged;
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
