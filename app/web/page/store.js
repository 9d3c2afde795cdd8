// The user's work, which the browser keeps through a reload. Preferences are in memory.js.
import { showStorageWarning } from "./storage_warning.js";

const STORE = "work";
const otherTabs = new BroadcastChannel("bokgi.work");

/** What the browser would not keep lasts for as long as the page. */
const unkept = new Map();
/** What could not be read may be there all the same, and is not written over. */
const unread = new Set();
window.addEventListener("beforeunload", (event) => unkept.size > 0 && event.preventDefault());

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("bokgi", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onclose = () => (database = undefined);
      resolve(request.result);
    };
    request.onerror = () => {
      database = undefined;
      reject(request.error);
    };
  });
}

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use */
async function transact(mode, use) {
  const transaction = (await (database ??= open())).transaction(STORE, mode);
  const request = use(transaction.objectStore(STORE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @template Value @param {string} key @param {Value} otherwise @returns {Promise<Value>} */
export async function load(key, otherwise) {
  if (unkept.has(key)) return unkept.get(key) ?? otherwise;
  try {
    const value = await transact("readonly", (store) => store.get(key));
    unread.delete(key);
    return value ?? otherwise;
  } catch {
    unread.add(key);
    return otherwise;
  }
}

/** @param {string} prefix Of their keys. @returns {Promise<unknown[]>} */
export async function loadAll(prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const kept = await transact("readonly", (store) => store.getAllKeys(range)).catch(() => []);
  const keys = new Set([...kept, ...[...unkept.keys()].filter((key) => range.includes(key))]);
  return (await Promise.all([...keys].map((key) => load(key, null)))).filter(Boolean);
}

/** @param {string} key @param {unknown} value Null removes it. */
export async function save(key, value) {
  try {
    if (unread.has(key)) throw new Error(`${key} could not be read`);
    await transact("readwrite", (store) =>
      value === null ? store.delete(key) : store.put(value, key),
    );
    unkept.delete(key);
    otherTabs.postMessage(key);
  } catch {
    unkept.set(key, value);
  }
  showStorageWarning(unkept.size > 0 ? "notKept" : null);
}

/** @param {(key: string) => void} listener */
export function onSavedElsewhere(listener) {
  otherTabs.addEventListener("message", ({ data }) => listener(data));
}
