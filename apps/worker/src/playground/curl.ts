/** The key stays a variable, so that a copied command or a screenshot does not give it away. */
export function curlCommand(url: string, body: object, needsKey: boolean): string {
  return [
    `curl ${quoted(url)}`,
    ...(needsKey ? ['-H "Authorization: Bearer $QIECI_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${quoted(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
