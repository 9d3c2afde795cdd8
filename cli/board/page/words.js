// The page's own words. What it says about a game comes from the server, in both languages.

/** @satisfies {Record<string, [english: string, korean: string]>} */
const WORDS = {
  otherLanguage: ["한국어", "English"],
  play: ["Play", "대국"],
  review: ["Review", "복기"],
  black: ["Black", "흑"],
  white: ["White", "백"],
  othello: ["Othello", "오델로"],
  omok: ["Omok", "오목"],
  alkkagi: ["Alkkagi", "알까기"],
  noServer: [
    "bokgi does not answer. Is “bokgi play” still running?",
    "bokgi가 응답하지 않습니다. “bokgi play”가 실행 중인지 확인해 주세요.",
  ],

  newGame: ["New game", "새 대국"],
  start: ["Start", "시작"],
  backToGame: ["Back to the game", "대국으로 돌아가기"],
  recordedIn: ["Every move is saved in {}.", "모든 수는 {} 파일에 저장됩니다."],
  game: ["Game", "종목"],
  opponent: ["Opponent", "상대"],
  twoPeople: ["Two people", "둘이서"],
  easy: ["Easy", "초급"],
  medium: ["Medium", "중급"],
  hard: ["Hard", "고급"],
  computer: ["Computer", "컴퓨터"],
  you: ["You", "나"],
  yourSide: ["You play", "내 돌"],
  names: ["Names", "이름"],
  size: ["Board", "판"],
  rule: ["Rule", "규칙"],
  renju: ["Renju", "렌주"],
  freestyle: ["Free", "자유"],
  exactFive: ["Exact five", "표준"],
  korean: ["Korean", "일반"],
  clock: ["Clock", "제한 시간"],
  none: ["None", "없음"],
  seconds: ["{} s", "{}초"],
  stones: ["Stones", "알 수"],
  mode: ["Turns", "방식"],
  alternate: ["Alternate", "교대전"],
  streak: ["Streak", "연속 격파전"],
  untilKkwaek: ["Until kkwaek", "꽥할 때까지"],
  sets: ["Sets", "판 수"],
  oneSet: ["One set", "단판"],
  threeSets: ["Best of three", "3판 2선승"],
  style: ["The computer’s style", "컴퓨터의 기풍"],
  attack: ["Attack", "공격"],
  defend: ["Defend", "수비"],
  close: ["Close", "밀착"],
  spread: ["Spread", "확산"],
  quiet: ["Quiet", "침착"],
  forcing: ["Forcing", "압박"],
  steady: ["Steady", "안정"],
  daring: ["Daring", "모험"],

  toPlay: ["{} to play", "{} 차례"],
  thinking: ["The computer is thinking…", "컴퓨터가 생각하는 중…"],
  othelloHow: ["Choose a dot.", "점이 찍힌 칸을 누르세요."],
  omokHow: ["Click a point, or tap it twice.", "둘 자리를 클릭하거나 두 번 터치하세요."],
  alkkagiHow: [
    "Press a ringed stone, pull back and let go.",
    "빨간 고리가 있는 알을 누르고 뒤로 당겼다 놓으세요.",
  ],
  gridKeys: ["With keys: arrows, then Enter.", "키보드로는 화살표와 Enter를 씁니다."],
  aimKeys: [
    "With keys: arrows and Enter pick a stone, ← → aim (finely with Shift), ↑ ↓ set the power, and Enter shoots.",
    "키보드로는 화살표와 Enter로 알을 고르고, ← →로 방향(Shift는 미세 조정), ↑ ↓로 힘을 정한 뒤 Enter로 칩니다.",
  ],
  undo: ["Undo ({})", "무르기 ({})"],
  resign: ["Resign", "기권"],
  reallyResign: ["Really resign?", "정말 기권할까요?"],
  goOver: ["Review it", "복기하기"],
  timeouts: ["Timeouts {}", "시간 초과 {}"],
  setsWon: ["Sets {}", "{}승"],
  takesSet: ["{} takes the set", "이번 판은 {}의 승리"],
  rematch: ["Rematch!", "재대결!"],
  timeUp: ["Time is up!", "시간 초과!"],
  power: ["Power", "힘"],
  cancel: ["Cancel", "취소"],
  flat: ["Flat", "평면"],
  tilted: ["3D", "입체"],

  download: ["Download…", "내려받기…"],
  record: ["Record", "기보"],
  picture: ["Picture", "그림"],
  copy: ["Copy", "복사"],
  copied: ["Copied.", "복사했습니다."],

  openRecord: ["Open a record", "기보 열기"],
  chooseFile: ["Choose a file", "파일 고르기"],
  pasteHere: ["Or paste one: f5d6c3, SGF, PGN, …", "또는 붙여 넣기: f5d6c3, SGF, PGN 등"],
  open: ["Open", "열기"],
  given: ["Files", "파일"],
  log: ["Played here", "여기서 둔 대국"],
  body: ["Opened", "연 기보"],
  search: ["Search names, events and dates", "이름, 대회, 날짜로 찾기"],
  noGames: ["No games.", "대국이 없습니다."],
  more: ["More", "더 보기"],
  moves: ["{} moves", "{}수"],
  oneMove: ["1 move", "1수"],
  invalid: ["has an error", "오류 있음"],
  step: ["Step", "수순"],
  previous: ["Previous", "이전 수"],
  next: ["Next", "다음 수"],
  analysing: ["Analysing…", "분석하는 중…"],
  lead: ["Black’s lead", "흑의 우세"],
  even: ["even", "동점"],
  provenLead: ["With perfect play: {}", "최선으로 두면: {}"],
  estimatedLead: ["By estimate: {}", "형세(추정): {}"],
  better: ["Show the better line", "더 좋은 수 보기"],
  variation: ["Variation: {}", "변화: {}"],
  backToLine: ["Back to the record", "실전으로 돌아가기"],
  declared: ["Declared result: {}", "기록된 결과: {}"],
  unplaced: ["The record does not say where the stones are.", "알의 위치가 기록되지 않았습니다."],
  reviewHow: [
    "← → step through the game. Play on the board to try another move.",
    "← →로 수순을 넘깁니다. 판에 직접 두면 다른 수를 놓아 볼 수 있습니다.",
  ],
  anotherGame: ["Open another game", "다른 대국 열기"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @returns {Language} */
export const language = () => (document.documentElement.lang === "ko" ? "ko" : "en");

/** @param {Word} key @param {string | number} value What stands for {}. */
export const word = (key, value = "") =>
  WORDS[key][language() === "ko" ? 1 : 0].replace("{}", () => String(value));

/** @param {Message | null | undefined} message */
export const say = (message) => message?.[language()] ?? "";

/** Also rewrites the words that stand in the HTML. @param {Language} chosen */
export function setLanguage(chosen) {
  document.documentElement.lang = chosen;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(/** @type {Word} */ (element.getAttribute("data-word")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(/** @type {Word} */ (element.getAttribute("data-label")));
    element.setAttribute("aria-label", label);
    if ("placeholder" in element) element.placeholder = label;
  }
}
