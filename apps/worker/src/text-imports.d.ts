declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?bundle" {
  const code: string;
  export default code;
}
