"""The hyperparameters of multi-task training."""

from dataclasses import dataclass, field

from chartsift.recipe.multitask.dataset import Split

# The relative frequency with which each source is sampled.
SOURCE_WEIGHTS = {
    "context_notes": 48.0,
    "context_grammar": 14.0,
    "context_corpora": 7.0,
    "context_reference": 0.2,
    "meddoprof_mentions": 3.0,
    "meddoprof_hard_negatives": 1.2,
    "meddoprof": 1.5,
    "work_templates": 0.5,
    "meddocan_mentions": 1.8,
    "meddocan": 0.5,
    "note_templates": 9.0,
    "sentence_templates": 3.0,
    "identifier_templates": 4.0,
    "factrueval": 0.3,
    "prose_mentions": 1.0,
    "prose": 3.0,
}


@dataclass(frozen=True, slots=True)
class TrainingConfig:
    """One phase of training. The defaults suit a single CPU core."""

    seed: int = 0
    step_count: int = 2500
    # Seconds. If the steps would take longer, the schedule follows the clock, and the result is not reproducible.
    time_limit: float | None = None
    learning_rate: float = 3e-4
    batch_tokens: int = 1024
    dropout: float = 0.0
    token_dropout: float = 0.01
    # The number of lowest encoder layers to freeze, with the embeddings.
    frozen_layer_count: int = 2
    # The decay of the exponential moving average of the weights, which is the saved model.
    average_decay: float = 0.99
    context_loss_weight: float = 3.0
    replacement_probability: float = 0.4
    # These splits are not trained on. They give the metrics and the temperatures.
    held_out_splits: tuple[Split, ...] = (Split.LAYOUT,)
    # Mentions of these concepts are no targets, which shows how the model treats a site's own concepts.
    held_out_concepts: tuple[str, ...] = ()
    # The percentage of the context documents to train on, for a learning curve.
    context_percentage: int = 100
    worker_count: int = 0
    # In chunks of about 10 steps.
    checkpoint_interval: int = 10
    source_weights: dict[str, float] = field(default_factory=SOURCE_WEIGHTS.copy)


# Each phase continues from the weights of the one before.
SHIPPED_PHASES = (
    TrainingConfig(
        step_count=2680, held_out_splits=(Split.LAYOUT, Split.FILE, Split.DOCUMENT), held_out_concepts=("af", "lip")
    ),
    TrainingConfig(
        seed=1,
        step_count=2862,
        learning_rate=2.5e-4,
        context_loss_weight=4.0,
        average_decay=0.997,
        source_weights=SOURCE_WEIGHTS
        | {
            "context_notes": 50.0,
            "context_grammar": 10.0,
            "meddoprof_mentions": 5.0,
            "meddoprof_hard_negatives": 2.0,
            "meddoprof": 2.0,
            "meddocan_mentions": 2.2,
            "note_templates": 12.0,
            "prose": 4.0,
        },
    ),
    TrainingConfig(
        seed=2,
        step_count=9000,
        learning_rate=2e-4,
        token_dropout=0.02,
        average_decay=0.999,
        source_weights=SOURCE_WEIGHTS
        | {
            "context_grammar": 7.0,
            "context_corpora": 5.0,
            "meddoprof_mentions": 5.0,
            "meddoprof_hard_negatives": 2.5,
            "meddoprof": 3.0,
            "work_templates": 1.0,
            "meddocan_mentions": 2.2,
            "note_templates": 20.0,
            "sentence_templates": 6.0,
            "identifier_templates": 2.0,
            "prose_mentions": 1.5,
            "prose": 4.0,
        },
    ),
)
