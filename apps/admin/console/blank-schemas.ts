/**
 * Stands in for typebox in the console's build, where each schema becomes `{}`, which allows anything. The console takes
 * only their types and admin validates, so the real builders would add 18 KB to the first page for nothing. A module that the console
 * imports therefore cannot look inside a schema: spreading a union's `anyOf` throws.
 */
export default new Proxy({}, { get: () => () => ({}) });
