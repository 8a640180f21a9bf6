"""Combine the rules' statements about one substance with the model's scores for their mentions."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from chartsift.extractors.substance_use.cessation import find_cessation_index, split_at_cessation
from chartsift.extractors.substance_use.clauses import Clause, Origin
from chartsift.extractors.substance_use.evidence import Evidence
from chartsift.extractors.substance_use.statements import Statement
from chartsift.extractors.substance_use.veto import get_clause_scores, has_site_cue, is_corroborated
from chartsift.languages.meanings import Section, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.schema.mentions import ContextScores

# A clause is dropped if the probability that it is not about the patient's own use exceeds this.
_VETO_THRESHOLD = 0.5
# Above this, it is dropped only if another clause contradicts it.
_DOUBT_THRESHOLD = 0.15
# Where the rules read no status, the model supplies one that has more than this probability.
_MIN_PREDICTION_PROBABILITY = 0.8
# The model replaces these weak readings with a status that has more than this probability.
_MIN_REVISION_PROBABILITY = 0.75
_REVISIONS = {
    Evidence.LISTED: {Evidence.FORMER, Evidence.NONE, Evidence.NEVER},
    Evidence.EVER: {Evidence.FORMER},
    Evidence.NONE: {Evidence.FORMER},
}
# Platt scaling from the model's agreement with the rules' status to the accuracy of that status on the development
# sets. The rules are usually right even where the model disagrees.
_CALIBRATION_ODDS = 13.0
_CORROBORATED_CALIBRATION_ODDS = 45.0
_CALIBRATION_EXPONENT = 0.6
_STATUS_SCORES = ("current", "former", "never", "denied", "ever")
# The scores that do not contradict each status.
_AGREEING_SCORES = {
    UseStatus.CURRENT: ("current",),
    UseStatus.FORMER: ("former",),
    UseStatus.NEVER: ("never", "denied"),
    UseStatus.NONE: ("never", "denied", "former"),
    UseStatus.EVER: ("ever", "current", "former"),
}


def is_vetoed(clause: Clause) -> bool:
    return clause.veto_probability > _VETO_THRESHOLD


def is_doubtful(clause: Clause) -> bool:
    """Return whether `clause` may not be about the patient, so that any other statement overrules it."""
    is_misplaced = clause.sentence.section in (Section.FAMILY, Section.ADVICE)
    return clause.origin is Origin.PROSE and (
        is_misplaced
        or clause.may_be_handout
        or clause.has_ambiguous_pronoun
        or clause.veto_probability > _DOUBT_THRESHOLD
    )


def revise_statement(statement: Statement, document: Document) -> Statement:
    """Let the model overrule a bare mention, or find the cessation behind a denial or an open status."""
    clause, evidence, mention = statement.clause, statement.evidence, statement.mention
    if (
        clause.origin is not Origin.PROSE
        or evidence not in _REVISIONS
        or not clause.traits.is_scored
        or has_site_cue(clause)
    ):
        return statement
    scores = document.get_context_scores(mention.start, mention.end)
    revised, probability = _get_likeliest_evidence(scores) if scores else (evidence, 0)
    if revised not in _REVISIONS[evidence] or probability <= _MIN_REVISION_PROBABILITY:
        return statement
    return _create_model_statement(revised, mention, clause)


def predict_statement(clauses: Iterable[Clause], document: Document) -> Statement | None:
    """Return the model's most probable status among `clauses`, if it is probable enough."""
    best_probability, best_statement = _MIN_PREDICTION_PROBABILITY, None
    for clause in clauses:
        for index in clause.mention_indexes if clause.traits.is_scored and not has_site_cue(clause) else ():
            mention = clause.sentence.tokens[index]
            context = clause.sentence.get_context(index)
            is_excluded = context.is_non_factual or clause.sentence.section is Section.ADVICE
            if not is_excluded and (scores := document.get_context_scores(mention.start, mention.end)):
                evidence, probability = _get_likeliest_evidence(scores)
                if probability > best_probability:
                    best_probability, best_statement = probability, _create_model_statement(evidence, mention, clause)
    return best_statement


def _create_model_statement(evidence: Evidence, mention: AnnotatedToken, clause: Clause) -> Statement:
    """If no rule matches the word for a cessation, a date that starts no period of use is still the cessation's."""
    cessation_index = find_cessation_index(clause.tokens)
    use, cessation = split_at_cessation(clause.tokens, cessation_index, None)
    if evidence is Evidence.FORMER and cessation_index is None and not (use.amounts or use.since_year):
        cessation = replace(use, duration_days=None)
    return Statement(evidence, mention, replace(clause, origin=Origin.MODEL), use, cessation)


def _get_likeliest_evidence(scores: ContextScores) -> tuple[Evidence, float]:
    """The probability includes that of the mention being about the patient. The two denials count together."""
    denial = Evidence.NEVER if scores.never > scores.denied else Evidence.NONE
    probabilities = {
        Evidence.CURRENT: scores.current,
        Evidence.FORMER: scores.former,
        denial: scores.never + scores.denied,
    }
    evidence = max(probabilities, key=probabilities.__getitem__)
    return evidence, probabilities[evidence] * (scores.present + scores.absent)


def explain_status(status: UseStatus, decisive: Statement, document: Document) -> tuple[float | None, str]:
    """Return the confidence in `status`, which is None if the model scored no mention, and what decided it."""
    clause = decisive.clause
    is_predicted = clause.origin is Origin.MODEL
    explanation = "rules: no status" if is_predicted else f"rules: {decisive.evidence.name.lower()} ({clause.origin})"
    if has_site_cue(clause):
        return 1.0, f"{explanation}, by a site's cue"
    if not (scores := get_clause_scores(clause, document)):
        return None, explanation
    probabilities = {name: fmean(getattr(score, name) for score in scores) for name in _STATUS_SCORES}
    model_status = max(probabilities, key=probabilities.__getitem__)
    status_probability = sum(probabilities[name] for name in _AGREEING_SCORES[status])
    agreement = min(1, status_probability * (1 - clause.veto_probability))
    odds = _CORROBORATED_CALIBRATION_ODDS if is_corroborated(clause) else _CALIBRATION_ODDS
    support = odds * agreement**_CALIBRATION_EXPONENT
    confidence = agreement if is_predicted else support / (support + (1 - agreement) ** _CALIBRATION_EXPONENT)
    return round(confidence, 2), f"{explanation}; model: {model_status} {probabilities[model_status]:.2f}"
