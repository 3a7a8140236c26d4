/**
 * Sends a recorded request from this page, with the browser's cookies.
 * @param {{method: string, url: string, headers: {name: string, value: string}[], body: string}} request
 * @returns {Promise<{status: number, body: string}>} The status of a redirect is 0.
 */
async ({ method, url, headers, body }) => {
  const response = await fetch(url, {
    method,
    headers: headers.map(({ name, value }) => [name, value]),
    // As bytes, so that no content type is added.
    body: body === '' ? null : new TextEncoder().encode(body),
    referrer: headers.find(({ name }) => name.toLowerCase() === 'referer')?.value,
    credentials: 'include',
    redirect: 'manual',
    cache: 'no-store',
  });
  return { status: response.status, body: (await response.text()).slice(0, 1 << 20) };
}
