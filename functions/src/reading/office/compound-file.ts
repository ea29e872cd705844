import CFB from 'cfb';

/** Opens the container of DOC and PPT files, and gives a way to get its top-level streams by name. */
export function openCompoundFile(bytes: Uint8Array): (name: string) => Buffer | null {
  const container = CFB.read(Buffer.from(bytes), { type: 'buffer' });
  return (name) => {
    const entry = CFB.find(container, `/${name}`);
    return entry && Buffer.from(entry.content);
  };
}
