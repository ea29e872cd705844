import { damagedFile } from '../refusals';

const MINI_SECTOR_BYTES = 64;
/** Shorter streams are packed into mini sectors. */
const MINI_STREAM_LIMIT_BYTES = 4096;
const ENTRY_BYTES = 128;
const HEADER_TABLE = { start: 0x4c, end: 512 };

function numbers(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readInt32LE(4 * index));
}

/** Follows a chain of sectors to its end, which is a negative number. */
function chain(start: number, next: (sector: number) => number | undefined): number[] {
  const sectors = new Set<number>();
  for (let sector = start; sector >= 0; sector = next(sector) ?? -1) {
    if (sectors.has(sector)) throw damagedFile();
    sectors.add(sector);
  }
  return [...sectors];
}

/**
 * Opens the container of DOC and PPT files, and gives a way to get its top-level streams by name.
 * The cfb package is not used for this: a loop in a damaged file's links makes it run out of memory.
 */
export function openCompoundFile(bytes: Uint8Array): (name: string) => Buffer | null {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const sectorBytes = file.readUInt16LE(0x1e) === 12 ? 4096 : 512;
  const sector = (index: number): Buffer =>
    file.subarray((index + 1) * sectorBytes, (index + 2) * sectorBytes);

  const moreTableSectors = chain(file.readInt32LE(0x44), (index) => numbers(sector(index)).at(-1));
  const links = [
    ...numbers(file.subarray(HEADER_TABLE.start, HEADER_TABLE.end)),
    ...moreTableSectors.flatMap((index) => numbers(sector(index)).slice(0, -1)),
  ]
    .slice(0, Math.ceil((4 * file.length) / sectorBytes ** 2))
    .flatMap((index) => (index < 0 ? [] : numbers(sector(index))));
  const readChain = (start: number): Buffer =>
    Buffer.concat(chain(start, (index) => links[index]).map(sector));

  const directory = readChain(file.readInt32LE(0x30));
  const entry = (index: number): Buffer =>
    directory.subarray(index * ENTRY_BYTES, (index + 1) * ENTRY_BYTES);
  const firstSector = (of: Buffer): number => of.readInt32LE(0x74);
  // The root's children are a tree of left and right neighbours. Embedded files hang further down.
  const topLevel = new Set([entry(0).readInt32LE(0x4c)]);
  for (const index of topLevel) {
    for (const side of numbers(entry(index).subarray(0x44, 0x4c)))
      if (side >= 0) topLevel.add(side);
  }

  function readMiniChain(start: number): Buffer {
    const miniLinks = numbers(readChain(file.readInt32LE(0x3c)));
    const store = readChain(firstSector(entry(0)));
    const parts = chain(start, (index) => miniLinks[index]).map((index) =>
      store.subarray(index * MINI_SECTOR_BYTES, (index + 1) * MINI_SECTOR_BYTES),
    );
    return Buffer.concat(parts);
  }

  return (name) => {
    const found = [...topLevel]
      .map(entry)
      .find((of) =>
        of.toString('utf16le', 0, 64).toLowerCase().startsWith(`${name.toLowerCase()}\0`),
      );
    if (!found) return null;
    const size = found.readUInt32LE(0x78);
    const content = (size < MINI_STREAM_LIMIT_BYTES ? readMiniChain : readChain)(
      firstSector(found),
    );
    if (content.length < size) throw damagedFile();
    return content.subarray(0, size);
  };
}
