import Type, { type Static } from 'typebox';

/** How many top-level categories the menu shows. */
export const MenuRoots = Type.Union([Type.Integer(), Type.Literal('all')], { description: 'The setting `MENU_ROOTS`' });
export type MenuRoots = Static<typeof MenuRoots>;
/** What one edition of the Java portal has room for. It is also what a rest shows that does not report its setting. */
export const DEFAULT_MENU_ROOTS = 14;
