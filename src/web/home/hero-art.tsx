const HILL = 'M-92-8C-88-52-34-70 14-62 58-55 104-30 96 12 88 52 30 44-8 58-50 72-96 38-92-8Z';
const CONTOURS = [0.3, 0.62, 0.95, 1.3, 1.7, 2.15];

/** A corner of a staff map: two units closing on a hill. */
export function HeroArt() {
  return (
    <svg className="hero-art" viewBox="0 0 720 260" preserveAspectRatio="xMaxYMid slice" fill="none" aria-hidden>
      <g stroke="#e8f0dc" strokeOpacity=".07">
        <path d="M0 50H720M0 130H720M0 210H720M80 0V260M160 0V260M240 0V260M320 0V260M400 0V260M480 0V260M560 0V260M640 0V260" />
      </g>
      <g stroke="#e9b949" strokeOpacity=".28" transform="translate(560 100)">
        {CONTOURS.map((scale) => (
          <path
            key={scale}
            d={HILL}
            transform={`rotate(${scale * 9}) scale(${scale})`}
            vectorEffect="non-scaling-stroke"
          />
        ))}
      </g>
      <path d="M300-10C270 60 350 100 330 160S350 240 390 270" stroke="#5b93b5" strokeOpacity=".4" strokeWidth="10" />
      <g strokeWidth="5" strokeLinejoin="round">
        <path d="M232 92C320 60 420 66 500 90" stroke="#e2604e" />
        <path d="m494 77 26 20-32 4z" fill="#e2604e" />
        <path d="m284 200 70-6 16-20 20 24 16-28 22 22 14-28 24 14 46-34" stroke="#e9b949" />
        <path d="m501 135 31-9-16 28z" fill="#e9b949" />
      </g>
      <g stroke="#101614" strokeWidth="2.5">
        <path d="M182 78h48v32h-48zM234 184h48v32h-48z" fill="#8fc3ea" />
        <path d="m234 184 48 32m0-32-48 32M199 86h14a8 8 0 0 1 0 16h-14a8 8 0 0 1 0-16z" />
        <path d="m560 74 27 27-27 27-27-27z" fill="#f0907f" />
        <path d="m546.5 87.5 27 27m0-27-27 27" />
      </g>
    </svg>
  );
}
