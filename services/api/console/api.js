// Requests to the api. A token lasts as long as the tab, and travels only in a header.

import { h } from "./dom.js";

export class TokenWanted extends Error {}

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
};

function address(path, parameters) {
  return `${path}?${new URLSearchParams(parameters)}`;
}

function described(detail) {
  if (!Array.isArray(detail)) return detail;
  return detail.map((fault) => [...fault.loc.slice(1, 2), fault.msg].join(": ")).join("; ");
}

async function request(url) {
  // A header holds bytes, a character each.
  const bytes = String.fromCharCode(...new TextEncoder().encode(token.get() ?? ""));
  const response = await fetch(url, { headers: bytes ? { Authorization: `Bearer ${bytes}` } : {} });
  if (response.status === 401) throw new TokenWanted();
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(described(body.detail) ?? response.statusText);
}

export async function get(path, parameters = {}) {
  return (await request(address(path, parameters))).json();
}

export async function download(path, parameters) {
  const url = address(path, parameters);
  if (!token.get()) return h("a", { href: url, download: "" }).click();
  // A plain link cannot carry the token.
  const response = await request(url);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: response.headers.get("Content-Disposition").split('"')[1] }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
