/** One file of a release, as the build lists it for the service worker. */
export interface ReleaseFile {
  url: string;
  /** Null where the name itself holds a hash. */
  revision: string | null;
  /** Fetched as the worker installs, later on a good connection, or only once a page uses it. */
  when?: 'install' | 'idle' | 'use';
}

/** What a page can ask the worker to keep: files that it has loaded, or the other screens. */
export type KeepRequest = { keep: 'loaded'; urls: string[] } | { keep: 'other-screens' };
