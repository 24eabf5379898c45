declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.pgn" {
  const text: string;
  export default text;
}

declare module "*.css";

declare module "cm-chessboard/src/Chessboard.js" {
  export class Chessboard {
    constructor(host: HTMLElement, props: object);
    setPosition(placement: string, animated: boolean): Promise<void>;
    destroy(): void;
  }
}
