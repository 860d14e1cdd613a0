/** How world units meet the screen's pixels in the frame being drawn. */
export class PixelGrid {
  /** Device pixels for each world unit. */
  perUnit = 1;
  /** World units for each dot: the whole number of device pixels nearest `hudScale` CSS pixels. Bars and text are sized in dots. */
  dot = 1;
  /** Device pixels for each dot. */
  perDot = 1;

  set(scale: number, resolution: number, hudScale: number): void {
    this.perUnit = scale * resolution;
    this.perDot = Math.max(1, Math.ceil(resolution * hudScale - 0.5));
    this.dot = this.perDot / this.perUnit;
  }

  /** The nearest world coordinate that lies on a device pixel's edge. */
  snap(coordinate: number): number {
    return Math.round(coordinate * this.perUnit) / this.perUnit;
  }
}
