export interface Palette {
  main: string;
  dark: string;
  light: string;
  /** A background that the other three stand out from. */
  wash: string;
}

/** By the colour's name in an item's title. */
export const PALETTES = {
  雾蓝: { main: '#6c9bd2', dark: '#3c659c', light: '#b5d0ee', wash: '#e6eff9' },
  松绿: { main: '#4f9d86', dark: '#2a6656', light: '#a5d3c2', wash: '#e3f2ec' },
  珊瑚红: { main: '#ef7059', dark: '#b8402e', light: '#f9b7a6', wash: '#fdebe5' },
  杏黄: { main: '#f2b244', dark: '#b8771a', light: '#fadb9c', wash: '#fdf3dd' },
  暮紫: { main: '#9584cf', dark: '#5f4e9c', light: '#cbc1ec', wash: '#efebf9' },
  樱粉: { main: '#ee9bb0', dark: '#b85672', light: '#f8cfd9', wash: '#fdeef2' },
  岩灰: { main: '#667080', dark: '#3b4350', light: '#b3bbc7', wash: '#ebedf1' },
  栗棕: { main: '#b57d56', dark: '#7a4c2e', light: '#e0bd9f', wash: '#f6ede4' },
} satisfies Record<string, Palette>;

export type Colour = keyof typeof PALETTES;

export const INK = '#2b2f3a';
export const WHITE = '#fffdf9';
export const STEEL = '#c5cad3';
export const WOOD = '#c9975f';
export const GOLD = '#e3b95c';
export const GLINT = '#ffffff59';

/** The parts of a drawing in a square of 200, standing on y = 170. */
export type Drawing = (palette: Palette) => string[];
