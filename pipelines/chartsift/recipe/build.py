"""The recipe of the models that ship in the package. It is seeded, and resumes after the last finished step."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from tokenizers import Tokenizer
from transformers import AutoTokenizer

from chartsift.recipe.calibration import train_calibrator
from chartsift.recipe.compression import quantize_word_embeddings, shrink_vocabulary
from chartsift.recipe.corpora import TAGGER_LABELS, Corpora
from chartsift.recipe.distillation import DistillationDataset, sample_teacher_epoch, sample_vocabulary_texts
from chartsift.recipe.lexical_models import train_occupation_coder, train_sentence_filter, write_common_words
from chartsift.recipe.multitask.config import SHIPPED_PHASES
from chartsift.recipe.multitask.dataset import write_dataset
from chartsift.recipe.multitask.model import WEIGHTS_FILE, load_tokenizer
from chartsift.recipe.multitask.stage import run_multitask_stage
from chartsift.recipe.multitask_data import build_multitask_dataset
from chartsift.recipe.pseudo_labels import PseudoLabels, build_pseudo_labels
from chartsift.training.finetune import Schedule, compute_example_losses, finetune_and_save, load_backbone

SEED = 0
TEACHER_BACKBONE = "FacebookAI/xlm-roberta-base"
TEACHER_SCHEDULE = Schedule(epochs=7, learning_rate=6e-5, seed=SEED)
STUDENT_BACKBONE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STUDENT_LAYER_COUNT = 6
STUDENT_SCHEDULE = Schedule(epochs=30, learning_rate=2.5e-4, batch_tokens=1600, seed=SEED)
REFINEMENT_SCHEDULE = Schedule(epochs=5, learning_rate=1e-4, batch_tokens=1600, seed=SEED + 100)
# The multi-task stage has no epochs. Under `max_epochs`, this many steps count as one.
_STEPS_PER_EPOCH = 50


def train_shipped(corpora_directory: Path, output_directory: Path, device: str, max_epochs: int | None = None) -> None:
    """Write each stage's output under `output_directory`. The files in `model` belong in `models/weights`.

    `max_epochs` shortens every stage, for a trial run.
    """
    schedules, phases = [TEACHER_SCHEDULE, STUDENT_SCHEDULE, REFINEMENT_SCHEDULE], list(SHIPPED_PHASES)
    if max_epochs:
        schedules = [replace(schedule, epochs=min(schedule.epochs, max_epochs)) for schedule in schedules]
        phases = [replace(phase, step_count=min(phase.step_count, max_epochs * _STEPS_PER_EPOCH)) for phase in phases]
    teacher_schedule, student_schedule, refinement_schedule = schedules
    corpora = Corpora(corpora_directory)
    teacher_directory, student_directory, refined_directory, model_directory = (
        output_directory / name for name in ("teacher", "student", "refined", "model")
    )
    # Built first because it reads every corpus: a missing file fails the command before hours of training.
    dataset_path = output_directory / "multitask.json.xz"
    if not dataset_path.exists():
        dataset = build_multitask_dataset(corpora, SEED)
        output_directory.mkdir(parents=True, exist_ok=True)
        write_dataset(dataset, dataset_path)

    if not (teacher_directory / WEIGHTS_FILE).exists():
        _train_teacher(corpora, teacher_directory, teacher_schedule, device)
    pseudo_labels = build_pseudo_labels(corpora, teacher_directory, device, SEED)
    if not (student_directory / WEIGHTS_FILE).exists():
        _train_student(corpora, pseudo_labels, student_directory, student_schedule, device)
    if not (refined_directory / WEIGHTS_FILE).exists():
        _refine_student(corpora, pseudo_labels, student_directory, refined_directory, refinement_schedule, device)
    quantize_word_embeddings(refined_directory / WEIGHTS_FILE)

    model_directory.mkdir(exist_ok=True)
    train_sentence_filter(corpora, pseudo_labels.english, model_directory, SEED)
    write_common_words(corpora, [*pseudo_labels.english, *pseudo_labels.spanish], model_directory, SEED)
    train_occupation_coder(corpora, model_directory, SEED)
    tagger_directory = run_multitask_stage(
        dataset_path, refined_directory, output_directory / "multitask", phases, device
    )
    shutil.copytree(tagger_directory, model_directory, dirs_exist_ok=True)
    train_calibrator(model_directory, device)


def _train_teacher(corpora: Corpora, output_directory: Path, schedule: Schedule, device: str) -> None:
    model = load_backbone(TEACHER_BACKBONE, TAGGER_LABELS, SEED)
    for module in (model.base_model.embeddings, *model.base_model.encoder.layer[:2]):  # type: ignore[index,union-attr]
        module.requires_grad_(False)
    tokenizer = AutoTokenizer.from_pretrained(TEACHER_BACKBONE)
    tokenizer.save_pretrained(output_directory)
    get_examples = partial(sample_teacher_epoch, corpora)
    finetune_and_save(output_directory, model, tokenizer.backend_tokenizer, get_examples, schedule, device)


def _train_student(
    corpora: Corpora, pseudo_labels: PseudoLabels, output_directory: Path, schedule: Schedule, device: str
) -> None:
    model = load_backbone(STUDENT_BACKBONE, TAGGER_LABELS, SEED, num_hidden_layers=STUDENT_LAYER_COUNT)
    full_tokenizer = Tokenizer.from_pretrained(STUDENT_BACKBONE)
    full_tokenizer.no_padding()
    full_tokenizer.no_truncation()
    small_tokenizer = shrink_vocabulary(model, full_tokenizer, sample_vocabulary_texts(corpora))
    small_tokenizer.save_pretrained(output_directory)
    tokenizer = small_tokenizer.backend_tokenizer
    tokenizer.save(str(output_directory / "tokenizer.json"), pretty=False)
    dataset = DistillationDataset(corpora, pseudo_labels, partial(compute_example_losses, model, tokenizer))
    finetune_and_save(output_directory, model, tokenizer, dataset.sample_epoch, schedule, device)


def _refine_student(
    corpora: Corpora,
    pseudo_labels: PseudoLabels,
    student_directory: Path,
    output_directory: Path,
    schedule: Schedule,
    device: str,
) -> None:
    quantize_word_embeddings(student_directory / WEIGHTS_FILE)
    model = load_backbone(str(student_directory), TAGGER_LABELS, SEED)
    model.get_input_embeddings().requires_grad_(False)
    output_directory.mkdir(exist_ok=True)
    for path in student_directory.glob("tokenizer*"):
        shutil.copy(path, output_directory)
    tokenizer = load_tokenizer(output_directory)
    dataset = DistillationDataset(corpora, pseudo_labels, partial(compute_example_losses, model, tokenizer))
    finetune_and_save(output_directory, model, tokenizer, dataset.sample_refinement_epoch, schedule, device)
