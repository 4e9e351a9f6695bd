// Written by scripts/page_types.py from web/routes.py, and from web/reply_types, which explains the fields.

interface Routes {
  table: { request: undefined; reply: Table };
  move: { request: { revision: string; move: string; finish?: boolean }; reply: Table };
  new: { request: { level?: string; coach?: boolean }; reply: Table };
  coach: { request: { on: boolean }; reply: Table };
  resume: { request: { id: number }; reply: Table };
  attempt: { request: { deals: string }; reply: Table };
  daily: { request: { day: string; today: string }; reply: Table };
  "daily-result": { request: { day: string }; reply: DailyResult };
  calendar: { request: { today: string; day?: string }; reply: Calendar };
  "prepare-round": { request: Empty; reply: Empty };
  "shark-notes": { request: { id: number }; reply: SharkNotes };
  forget: { request: Empty; reply: Message };
  hint: { request: { revision: string }; reply: Hint };
  remark: { request: { revision: string; move_number?: number }; reply: Remark };
  why: { request: { key: string; move?: string }; reply: Why };
  review: { request: { id: number }; reply: BareReview | Review };
  "review-ahead": { request: Empty; reply: Empty };
  retry: { request: { key: string; seed: number; moves: string; finish?: boolean }; reply: Retry };
  drill: { request: { topic?: string; skip?: string }; reply: Question };
  answer: { request: { key: string; move: string }; reply: Answer };
  backlog: { request: Empty; reply: Backlog };
  stats: { request: undefined; reply: Statistics };
  history: { request: { before?: number }; reply: Past };
  export: { request: { id: number }; reply: Export };
  "export-all": { request: Empty; reply: Export };
  upload: { request: Blob; reply: Message };
  delete: { request: { id: number }; reply: Message };
  share: { request: { id?: number; day?: string; name?: string }; reply: Share };
  follow: { request: Blob; reply: Opened };
  watch: { request: { link: number }; reply: Watched };
  standings: { request: { deals: string }; reply: Standings };
  lessons: { request: undefined; reply: Course };
  "lessons-done": { request: { numbers: string }; reply: Empty };
  manual: { request: undefined; reply: Manual };
  guided: { request: undefined; reply: Guided };
  odds: { request: undefined; reply: Odds };
  messages: { request: undefined; reply: PageMessages };
}

interface Trick {
  cards: string[];
  winner: string;
  result: string;
}

interface Scene {
  score: [number, number];
  stake: number;
  offer: number | null;
  hand: string[];
  tricks: (Trick | null)[];
  brief?: string[];
  story?: string[];
  outlook?: string | null;
  prompt?: string;
  points?: string;
}

interface Move {
  move: string;
  name: string;
  effect: string | null;
  brief: string | null;
  caution: string | null;
}

interface Event {
  seat: string;
  move: string;
  is_card: boolean;
  move_number: number;
  scene: Scene;
  says: string | null;
  mood: string;
  round_winner: string | null;
}

interface LastRound {
  scene: Scene;
  lines: string[];
  their_hand: string[];
}

interface BoardState {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
}

interface Undealt {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
  first_visit: boolean;
}

interface DailyMatch {
  day: string;
  practice: boolean;
  terms: string;
  interrupted: number | null;
}

interface Calendar {
  day: string;
  refusal: string | null;
  first_day: string;
  finished: Record<string, boolean>;
  record: string[];
  spread_title: string;
  spread: [string, number][];
  standings: string | null;
  introduction: string;
  terms: string;
}

interface DailyResult {
  day: string;
  id: number | null;
  lost: number;
  marks: [string, string][];
  outcome: string;
  best_play: string;
  help_note: string;
  notes: string[];
}

interface Table {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
  first_visit: boolean;
  id: number;
  revision: string;
  move_number: number;
  auto_move: string | null;
  last_round: LastRound | null;
  says: string | null;
  mood: string;
  won: boolean;
  next_level: string | null;
  learns: boolean;
  coach: boolean;
  ending: Scene | null;
  fingerprint: string;
  seed: string | null;
  fair_play: string | null;
  verdict: string | null;
  warning: string | null;
  command: string;
  daily: DailyMatch | null;
  standings: string | null;
}

interface GuidedStep {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
  suggested: string | null;
  their_hand: string[] | null;
  after: Record<string, GuidedStep>;
}

interface Guided {
  rounds: GuidedStep[];
  parting: string;
}

interface SharkNotes {
  report: string[];
}

interface Note {
  assessment: string;
  label: string;
  text: string;
  lesson: number | null;
}

interface Advice {
  key: string;
  note: Note;
}

interface Hint {
  key: string;
  note: Note;
  advised: string;
  chances: [string, number][];
  chances_caption: string;
}

interface Verdict {
  key: string;
  note: Note;
  move: string;
}

interface Answer {
  key: string;
  note: Note;
  move: string;
  right: boolean;
  schedule: string | null;
  events: Event[];
  scene: Scene | null;
}

interface Remark {
  remark: Verdict | null;
}

interface MoveFigures {
  move: string;
  name: string;
  chance: number;
  lines: string[];
}

interface Why {
  key: string;
  note: Note;
  advised: string;
  scene: Scene;
  moves_note: string;
  moves: MoveFigures[];
  order: string[];
  their_best: Record<string, number>;
  their_best_title: string;
}

interface Retry {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
  over: boolean;
  remark: Verdict | null;
  their_hand: string[] | null;
}

interface Question {
  events: Event[];
  level: string;
  target: number;
  order: string[];
  scene: Scene;
  moves: Move[];
  key: string;
  intro: string;
}

interface Lesson {
  title: string;
  text: string[];
  questions: Question[];
  done: boolean;
}

interface Course {
  principles: string[];
  lessons: Lesson[];
  first_opponent: string;
}

interface Point {
  key: string;
  note: Note;
  move: string;
  title: string;
  scene: Scene;
  chance: number;
  brief: Note | null;
}

interface Hands {
  mine: string[];
  theirs: string[] | null;
}

interface Round {
  title: string;
  result: string;
  hands: Hands;
  lines: string[];
  points: number[];
}

interface BareReview {
  title: string;
  owner_note: string | null;
  notes: string[];
  rounds: Round[];
}

interface Review {
  title: string;
  owner_note: string | null;
  notes: string[];
  rounds: Round[];
  finished: boolean;
  start: number;
  result: number;
  luck: string;
  well_done: string;
  to_try: Verdict | null;
  account_caption: string;
  account_rows: string[][];
  points: Point[];
  highlights: number[];
}

interface Backlog {
  left: number;
}

interface LevelResults {
  played: number;
  won: number;
  best_play: number;
}

interface LevelLoss {
  level: string;
  matches: number;
  per_decision: number;
}

interface Period {
  from: string;
  to: string;
  matches: number;
  levels: string[];
  per_decision: number;
  by_level: LevelLoss[];
}

interface PrincipleStats {
  rule: string;
  title: string;
  lesson: number;
  occasions: number;
  broken: number;
  cost: number;
  theme: string | null;
  sentence: string;
}

interface NextStep {
  action: string;
  sentence: string;
  lesson: number | null;
  theme: string | null;
  match: number | null;
  level: string | null;
}

interface Statistics {
  levels: Record<string, LevelResults>;
  streak: number;
  longest_winning_streak: number;
  progress: Period[];
  backlog: number;
  streaks: string | null;
  best_play_note: string;
  progress_title: string;
  nearness_note: string | null;
  progress_note: string | null;
  backlog_note: string | null;
  rules: PrincipleStats[];
  rules_title: string | null;
  kept_note: string | null;
  next_step: NextStep | null;
}

interface MatchSummary {
  id: number;
  begun: string;
  level: string;
  score: [number, number];
  finished: boolean;
  moves: number;
  practice: boolean;
  imported: boolean;
  can_resume: boolean;
  lost: number | null;
}

interface PastMatch {
  id: number;
  begun: string;
  level: string;
  score: [number, number];
  finished: boolean;
  moves: number;
  practice: boolean;
  imported: boolean;
  can_resume: boolean;
  lost: number | null;
  standing: string;
  on_table: boolean;
  is_spoiler: boolean;
  has_notes: boolean;
  can_share: boolean;
}

interface Past {
  matches: PastMatch[];
  more: boolean;
  damaged_note: string | null;
}

interface Export {
  text: string;
  name: string;
  note: string | null;
}

interface Share {
  lines: string[];
  link: string;
  note: string;
  name: string | null;
  max_name: number;
}

interface Opened {
  lines: string[];
  deals: string | null;
  has_played: boolean;
  link: number | null;
}

interface Watched {
  id: number;
}

interface Standing {
  place: string;
  name: string;
  lost: string;
  details: string;
  is_own: boolean;
  match: number | null;
  link: number | null;
}

interface Standings {
  note: string;
  rows: Standing[];
}

type Empty = Record<string, never>;

interface Message {
  message: string;
}

interface ManualSection {
  title: string;
  points: string[];
}

interface Manual {
  welcome: string;
  sections: ManualSection[];
  levels: Record<string, string>;
}

interface Odds {
  human_wins: number[][];
}

interface PageMessages {
  language: string;
  languages: string[];
  messages: Record<string, string | Record<string, string>>;
  levels: Record<string, string>;
}
