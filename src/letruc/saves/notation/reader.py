"""Finds the records in a text, and checks every move against the rules and every deal against the seed."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from letruc.i18n import _, number
from letruc.record import MAX_ROUNDS, Record, fingerprint
from letruc.rules import Deal, Dealer, Match, Move, Replay, Score, check_deal, match_winner
from letruc.saves import clock
from letruc.saves.encoding import MEMORY_WORD_LENGTH, encode_score
from letruc.saves.history_file import cut_short, read_histories
from letruc.saves.history_types import DrillState, HistoryEntry, Origin, PlayerState
from letruc.saves.links import FoundLinks, Link, challenge_link, find_links, scan_links
from letruc.saves.notation import cleanup, tokens
from letruc.saves.notation.player_reader import read_player, with_first_attempts
from letruc.saves.notation.scanner import Scanner, describe_illegal_move, describe_impossible_deal
from letruc.saves.notation.tokens import RecordError
from letruc.strategy.levels import BOT, DEFAULT_LEVEL, LEVEL_NAMES, OFFERED, RECORDED_NAMES, SHARK

MAX_BYTES = 50_000_000
MAX_RECORDS = 20_000

_HISTORY = re.compile(r"Le Truc history.*?(?:End of history|\Z)", re.DOTALL)
# Earlier releases' arena wrote "master" for a bot, and named it only in a comment, in the player's language.
_BOT_AS_MASTER = re.compile(
    r"(?<=Level: )master(?=\s++Start: 0-0\s++Seed: \d++\s++Fingerprint: \w++\s++"
    rf"# '[^'\n]*+' (?:against|contr[ae]) '(?!(?:{'|'.join(LEVEL_NAMES)})'))"
)
_FIELDS = ("level", "start", "seed", "fingerprint", "memory", "history")


def too_large() -> str:
    return _("A file of records is at most {megabytes} MB, and this is larger.", megabytes=MAX_BYTES // 10**6)


class Contents(NamedTuple):
    """All that a file holds."""

    player: PlayerState
    entries: Iterator[HistoryEntry]  # read one at a time. There may be none, if the file holds something else.
    links: FoundLinks  # those that stand in it by themselves, as in a chat


def read_file(data: bytes) -> Contents:
    if len(data) > MAX_BYTES:
        raise RecordError(too_large())
    text = cleanup.decode(data)
    histories = read_histories(text)
    links = scan_links(_HISTORY.sub("", text) if histories else text)
    if not histories or cleanup.MAY_HOLD_RECORDS.search(text):
        text = cleanup.clean_text(_BOT_AS_MASTER.sub(BOT, text))
        player, dailies = read_player(text, MAX_RECORDS)
        is_history = bool(dailies) or player != PlayerState()
        entries = _read_entries(text, may_be_empty=is_history or bool(histories or any(links)), is_history=is_history)
        histories.append((player, with_first_attempts(entries, dailies)))
    players = [player for player, _entries in histories]
    together = PlayerState(
        frozenset(number for player in players for number in player.lessons),
        max(player.shark for player in players),
        tuple(helped for player in players for helped in player.help),
        tuple(link for player in players for link in player.links),
        max(player.name for player in players),
    )
    return Contents(together, chain.from_iterable(entries for _player, entries in histories), links)


def read_records(data: bytes) -> list[HistoryEntry]:
    """Each match once, though a mail may quote it again."""
    entries = (entry for entry in read_file(data).entries if not entry.origin or entry.origin.is_listed)
    if found := list({entry.record: entry for entry in entries}.values()):
        return found
    raise _none_found()


def _none_found() -> RecordError:
    return RecordError(_('No record was found. One begins with the words "Le Truc record 2".'))


def _read_entries(text: str, *, may_be_empty: bool, is_history: bool) -> Iterator[HistoryEntry]:
    """Text before, between and after records is passed over, provided that it holds no round."""
    title, count = cleanup.TITLE.search(text), 0
    if stray := cleanup.ROUND.search(text, 0, title.start() if title else len(text)):
        raise cleanup.error_at(text, stray.start(), _('here is a round, but no "Le Truc record 2" stands above it.'))
    while title:
        following = cleanup.TITLE.search(text, title.end())
        reader = RecordReader(text, title.start(1), following.start() if following else len(text))
        if entry := reader.entry():
            if (count := count + 1) > MAX_RECORDS:
                cause = _("a file holds at most {limit} records.", limit=number(MAX_RECORDS))
                raise cleanup.error_at(text, title.start(), cause)
            # The game writes a seed only with a finished match, and in a history it dates every match.
            is_history |= entry.origin is not None
            lacks_rounds = entry.record.seed is not None and not match_winner(entry.score)
            is_bare_head = not entry.origin and not entry.record.deals
            if (is_history and (lacks_rounds or is_bare_head)) or (lacks_rounds and is_bare_head):
                raise cut_short()
            yield entry
        elif is_history and not following:
            raise cut_short()
        elif not count and not following and not text[title.end() :].strip():
            count += 1
            yield HistoryEntry(Record(DEFAULT_LEVEL, (0, 0), None), (0, 0))  # a match with nothing in it yet
        title = following
    if not count and not may_be_empty:
        raise _none_found()


class RecordReader(Scanner):
    """Reads one record."""

    def entry(self) -> HistoryEntry | None:
        """Starts at the format's number. Returns None for a mere mention of a record, as in a mail's subject."""
        version = self.take(tokens.FORMAT)
        if self.peek() not in (*_FIELDS, "round"):
            self._check_nothing_is_left(next_round=1)
            return None
        if version not in ("1", "2"):
            raise self.unexpected(version, tokens.FORMAT)
        entry = self._header()
        header, replay = entry.record, Replay(entry.record.start)
        # A remark such as "Round 1 was close" may follow a record, but not one that names the round now due.
        while self.peek_two() in (("round", str(len(replay.rounds) + 1)), ("round", "")):
            replay = self._round(replay, header.seed)
        self._check_nothing_is_left(next_round=len(replay.rounds) + 1)
        return entry._replace(record=Record.of(header.level, header.seed, replay, header.memory), score=replay.score)

    def _header(self) -> HistoryEntry:
        level, start, seed = DEFAULT_LEVEL, (0, 0), None
        promised = None
        memory: tuple[int, ...] = ()
        fields = set(_FIELDS)
        entry = HistoryEntry(Record(level, start, seed), start)
        while (field := self.peek()) in fields:
            fields -= {field} - {"history"}  # only that may come more than once
            self.skip()
            if field == "level":
                expected = tokens.LEVEL.filled(levels=", ".join(OFFERED))
                if (level := self.take(expected)) not in RECORDED_NAMES:
                    raise self.unexpected(level, expected)
            elif field == "start":
                start = self._start()
            elif field == "seed":
                if (seed := tokens.parse_seed(word := self.take(tokens.SEED))) is None:
                    raise self.unexpected(word, tokens.SEED)
            elif field == "fingerprint":
                promised = self.take(tokens.FINGERPRINT)
            elif field == "memory":
                memory = self._memory()
            else:
                entry = self._history_line(entry, [level, encode_score(start), seed])
            if promised and seed is not None and promised != fingerprint(seed):
                raise self.error(_("the fingerprint is not that of the seed."))
        record = Record(level, start, seed, memory=memory if level == SHARK else ())
        known = fingerprint(seed) if seed is not None else promised
        return entry._replace(record=record, fingerprint=known if re.fullmatch(r"[0-9a-f]{32}", known or "") else None)

    def _history_line(self, entry: HistoryEntry, terms: list[object]) -> HistoryEntry:
        """Of a history file of version 1 or 2. The line with the date comes first, and the others add to it."""
        if not (origin := entry.origin):
            begun, counts = self.timestamp(), self.take(tokens.DATE) == "counted"
            tick = clock.tick_at(begun)
            return entry._replace(origin=Origin(None, counts, counts, begun=begun, begun_tick=tick, played=tick))
        match self.take(tokens.DATE):
            case "id" if re.fullmatch(r"[0-9a-f]{16}", self.peek()):
                origin = origin._replace(uid=self.skip(), is_own=True)
            case "begun":
                rank, _revision = self.number(), self.number()
                origin = origin._replace(begun_tick=clock.tick_at(origin.begun, rank))
            case "ended":
                rank = self.number()
                origin = origin._replace(played=clock.tick_at(self.timestamp(), rank))
            case "challenge":
                return entry._replace(link=self._challenge(terms))
            case "drill":
                move_number, theme, cost = self.number(), self.take(tokens.THEME), self.number() / tokens.COST_UNITS
                drill = DrillState(move_number, theme, cost, self.number(), self.number(), self.number())
                return entry._replace(drills=(*entry.drills, drill))
            case word:
                raise self.unexpected(word, tokens.ROUND.filled(number=1))
        return entry._replace(origin=origin)

    def _challenge(self, terms: list[object]) -> Link | None:
        """The link that the match was played from. An unfinished match has no seed to make it with."""
        result: list[object] = [f"{self.number()}-{self.number()}", None, None]
        if self.peek() in ("lucky", "unlucky"):
            sign = 1 if self.skip() == "lucky" else -1
            result[1:] = sign * self.number(), self.number()
        return None if None in terms else find_links(challenge_link([*terms, *result]))[0]

    def _start(self) -> Score:
        written = f"{self.take(tokens.START)}-{self.take(tokens.START)}"
        if (score := tokens.parse_score(written)) is None:
            raise self.unexpected(written, tokens.START)
        return score

    def _memory(self) -> tuple[int, ...]:
        words = [self.take(tokens.MEMORY)]
        while len(words[-1]) == MEMORY_WORD_LENGTH:
            words.append(self.take(tokens.MEMORY))
        return self.decoded_memory(words)

    def _round(self, replay: Replay, seed: int | None) -> Replay:
        round_number = len(replay.rounds) + 1
        for word in ("round", str(round_number)):
            self.expect(word, tokens.ROUND.filled(number=round_number))
        if replay.rounds and replay.match.winner:
            raise self.error(_("the match is already over, but the record goes on."))
        if round_number > MAX_ROUNDS:
            raise self.error(_("a record holds at most {limit} rounds.", limit=MAX_ROUNDS))
        replay = replay.after_deal(self._deal(round_number, seed))
        while not replay.match.board.is_over:
            replay = replay.after_move(self._move(replay.match))
        if self.peek() == "score":
            human, computer = replay.score
            for word in ("score", str(human), str(computer)):
                self.expect(word, tokens.SCORE.filled(human=human, computer=computer, number=round_number))
        return replay

    def _deal(self, round_number: int, seed: int | None) -> Deal:
        hands = []
        for letter in "HC":
            expected = tokens.HAND.filled(seat=letter)
            self.expect(letter.lower(), expected)
            hands.append(self.hand(expected))
        try:
            deal = check_deal(hands)
        except ValueError:
            raise self.error(describe_impossible_deal()) from None
        if seed is not None and deal != Dealer(seed).deal(round_number):
            raise self.error(_("the seed does not deal these cards in round {number}.", number=round_number))
        return deal

    def _move(self, match: Match) -> Move:
        view = match.view(match.board.turn)
        letter = view.seat.name[0]
        self.expect(letter.lower(), tokens.SEAT_TO_MOVE.filled(seat=letter, number=match.round_number))
        if (move := self.named_move()) not in view.moves:
            raise self.error(describe_illegal_move(view, move))
        return move

    def _check_nothing_is_left(self, next_round: int) -> None:
        """Moves or rounds further on mean that the record has not ended, and that the next word is a wrong one."""
        if self.has_play_left():
            word = self.skip()
            found = f"{word} {self.peek()}" if word == "round" else word
            raise self.unexpected(found, tokens.ROUND.filled(number=next_round))
