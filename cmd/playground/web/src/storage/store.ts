import { baseName, decodeWork, encodeWork, type Work } from "../work.ts";

// One host may have several playgrounds, each in a folder.
const site = `mazelab:${location.pathname.replace(/[^/]*$/, "")}:`;
const prefix = `${site}work:`;
const lastKey = `${site}last`;

interface Listeners {
  /** Is told that another tab has stored a work, and whether this one knew of that name. */
  changed(work: Work, known: boolean): void;
  /** Is told the name of a copy that keeps what a save would have replaced unseen. */
  copied(name: string): void;
}

/** The user's works. Each is one record of the browser's storage, so tabs that work on different ones never meet. */
export class Store {
  readonly #works = new Map<string, Work>();
  /** Each record as this tab last read or wrote it. */
  readonly #records = new Map<string, string>();
  /** The works that the browser would not store, which last only as long as this tab. */
  readonly #unsaved = new Set<string>();
  /** The names of the records that this version cannot read. They are left as they are. */
  readonly unreadable = new Set<string>();

  constructor(private readonly listeners: Listeners) {
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) this.#read(key);
    addEventListener("storage", ({ key, storageArea }) => {
      if (storageArea !== localStorage || !key?.startsWith(prefix) || this.#unsaved.has(key.slice(prefix.length)))
        return;
      const known = this.has(key.slice(prefix.length));
      const work = this.#read(key);
      if (work) listeners.changed(work, known);
    });
  }

  #read(key: string) {
    if (!key.startsWith(prefix)) return undefined;
    const [name, record] = [key.slice(prefix.length), localStorage.getItem(key)];
    this.#works.delete(name);
    this.#records.delete(name);
    if (record === null) return undefined;
    const work = attempt(() => ({ ...decodeWork(record), name }));
    if (work) {
      this.#works.set(name, work);
      this.#records.set(name, record);
    } else {
      this.unreadable.add(name);
    }
    return work;
  }

  get = (name: string) => this.#works.get(name);
  has = (name: string) => this.#works.has(name);
  all = () => [...this.#works.values()].toSorted((a, b) => a.name.localeCompare(b.name));

  /** Whether everything is in the browser's storage. */
  get safe() {
    return this.#unsaved.size === 0;
  }

  /** Returns a name like this one that no work has. */
  freeName(name: string) {
    const isTaken = (candidate: string) => this.has(candidate) || this.unreadable.has(candidate);
    let free = name;
    for (let n = 2; isTaken(free); n++) free = name.replace(/(\.task)?(\.lua)?$/, `-${n}$&`);
    return free;
  }

  /** Keeps a work, and tries again to store any that could not be. */
  save(work: Work) {
    this.#works.set(work.name, work);
    this.#unsaved.add(work.name);
    for (const name of this.#unsaved) attempt(() => this.#store(name));
  }

  #store(name: string) {
    const [work, stored] = [this.#works.get(name), localStorage.getItem(prefix + name)];
    if (!work) return;
    if (stored !== null && stored !== this.#records.get(name)) {
      const copy = this.freeName(baseName(name));
      localStorage.setItem(prefix + copy, stored);
      this.#read(prefix + copy);
      this.#records.set(name, stored);
      this.listeners.copied(copy);
    }
    const record = encodeWork(work);
    localStorage.setItem(prefix + name, record);
    this.#records.set(name, record);
    this.#unsaved.delete(name);
  }

  remove(name: string) {
    for (const set of [this.#works, this.#records, this.#unsaved]) set.delete(name);
    attempt(() => localStorage.removeItem(prefix + name));
  }

  /** The name of the work that this tab had open or, in a new tab, that any had. */
  get last() {
    return attempt(() => sessionStorage.getItem(lastKey) ?? localStorage.getItem(lastKey)) ?? "";
  }

  /** Notes which work is open. One that is not stored is noted only for this tab. */
  set last(name: string) {
    attempt(() => sessionStorage.setItem(lastKey, name));
    if (this.has(name)) attempt(() => localStorage.setItem(lastKey, name));
  }
}

/** Returns undefined in place of an error. Storage throws when it is full or turned off. */
function attempt<T>(act: () => T) {
  try {
    return act();
  } catch {
    return undefined;
  }
}
