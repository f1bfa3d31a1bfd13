"""Gymnasium's standard wrappers and `make` arguments, on both registered environments."""

from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.vector import AutoresetMode

from detour.arenas import Arena, Item

FOOD_AHEAD = Arena(
    items=(
        Item(name="Agent", positions=[(20, 0, 20)], rotations=[0]),
        Item(name="GoodGoal", positions=[(20, 0, 23)], sizes=[(2, 2, 2)]),
    ),
    time_limit=20,
)
ENV_KWARGS = {"detour/Arena-v0": {"arenas": FOOD_AHEAD, "resolution": 8}, "detour/Craft-v0": {}}
IDLE, FORWARD = 0, 3
NUM_ENVS, MAX_STEPS = 2, 5


@pytest.fixture(params=ENV_KWARGS)
def env_id(request):
    return request.param


def make_env(env_id, **kwargs):
    return gymnasium.make(env_id, **ENV_KWARGS[env_id], **{"max_episode_steps": MAX_STEPS} | kwargs)


def make_vector(env_id, **kwargs):
    kwargs = ENV_KWARGS[env_id] | {"max_episode_steps": MAX_STEPS} | kwargs
    return gymnasium.make_vec(env_id, NUM_ENVS, **kwargs)


def run_episode(env, action):
    """Return each step of one episode."""
    env.reset(seed=0)
    steps = [env.step(action)]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(action))
    return steps


@pytest.mark.parametrize(
    "wrapper",
    [
        wrappers.FlattenObservation,
        wrappers.TimeAwareObservation,
        wrappers.RecordEpisodeStatistics,
        wrappers.NormalizeReward,
        wrappers.Autoreset,
        wrappers.RenderCollection,
        partial(wrappers.AddRenderObservation, render_only=False),
        partial(wrappers.FrameStackObservation, stack_size=3),
        partial(wrappers.DelayObservation, delay=2),
        partial(wrappers.RepeatAction, num_repeats=2),
        partial(wrappers.StickyAction, repeat_action_probability=0.5),
        partial(wrappers.ClipReward, min_reward=-1, max_reward=1),
    ],
    ids=lambda wrapper: getattr(wrapper, "func", wrapper).__name__,
)
def test_single_env_wrappers_keep_observations_in_their_space(env_id, wrapper):
    env = wrapper(make_env(env_id, render_mode="rgb_array"))
    steps = run_episode(env, IDLE)
    assert all(step[0] in env.observation_space for step in steps)
    assert steps[-1][4]["is_success"] is False


@pytest.mark.parametrize(
    "wrapper",
    [
        wrappers.vector.FlattenObservation,
        wrappers.vector.RecordEpisodeStatistics,
        wrappers.vector.NormalizeReward,
        wrappers.vector.DictInfoToList,
        lambda envs: wrappers.vector.NormalizeObservation(wrappers.vector.FlattenObservation(envs)),
        lambda envs: wrappers.vector.ClipReward(envs, -1, 1),
    ],
)
def test_vector_wrappers_keep_observations_in_their_space(env_id, wrapper):
    envs = wrapper(make_vector(env_id))
    envs.reset(seed=0)
    for _ in range(MAX_STEPS + 2):
        assert envs.step(np.full(NUM_ENVS, IDLE))[0] in envs.observation_space


@pytest.mark.parametrize("mode", AutoresetMode)
def test_max_episode_steps_truncates_every_episode_of_a_vector(env_id, mode):
    envs, truncated_steps = make_vector(env_id, autoreset_mode=mode), []
    envs.reset(seed=0)
    for step in range(1, 13):
        if (truncated := envs.step([IDLE] * NUM_ENVS)[3]).any():
            assert truncated.all()
            truncated_steps.append(step)
            if mode is AutoresetMode.DISABLED:
                envs.reset(options={"reset_mask": np.array([True, False])})
                with pytest.raises(gymnasium.error.ResetNeeded):
                    envs.step([IDLE] * NUM_ENVS)
                envs.reset(options={"reset_mask": np.array([False, True])})
    assert truncated_steps == [5, 11 if mode is AutoresetMode.NEXT_STEP else 10]


@pytest.mark.parametrize("value", [0, 2.5, "5"])
def test_invalid_max_episode_steps_is_rejected(env_id, value):
    with pytest.raises(ValueError, match="max_episode_steps must be a positive integer or None"):
        make_vector(env_id, max_episode_steps=value)


def test_sync_vectorization_does_not_change_the_metadata_of_later_envs(env_id):
    make_vector(env_id, vectorization_mode="sync")
    assert "autoreset_mode" not in make_env(env_id).metadata
    envs = make_vector(env_id, autoreset_mode=AutoresetMode.SAME_STEP)
    assert envs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP


@pytest.mark.parametrize(("action", "expected"), [(FORWARD, True), (IDLE, False)])
def test_is_success_is_true_only_on_the_last_step_of_a_passed_episode(action, expected):
    steps = run_episode(make_env("detour/Arena-v0", max_episode_steps=None), action)
    assert [step[4]["is_success"] for step in steps] == [False] * (len(steps) - 1) + [expected]


@pytest.mark.parametrize("vectorization_mode", ["vector_entry_point", "sync"])
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_numpy_to_torch_converts_a_vector(env_id, mode, vectorization_mode):
    pytest.importorskip("array_api_compat")
    import torch

    kwargs = {"autoreset_mode": mode}
    if vectorization_mode == "sync":
        kwargs = {"vector_kwargs": kwargs}
    envs, reference = (
        make_vector(env_id, vectorization_mode=vectorization_mode, **kwargs) for _ in range(2)
    )
    envs = wrappers.vector.NumpyToTorch(envs)
    envs.reset(seed=0)
    reference.reset(seed=0)
    for _ in range(MAX_STEPS):
        *actual, info = envs.step(torch.full((NUM_ENVS,), IDLE))
        *expected, expected_info = reference.step(np.full(NUM_ENVS, IDLE))
    if mode is AutoresetMode.SAME_STEP:
        actual.append(info["final_obs"][1])
        expected.append(expected_info["final_obs"][1])
    torch.testing.assert_close(actual, torch.utils.data.default_convert(expected))
    assert list(info.get("arena", ())) == list(expected_info.get("arena", ()))


def test_numpy_to_torch_keeps_strings_in_options_and_info():
    pytest.importorskip("array_api_compat")
    import torch

    env = wrappers.NumpyToTorch(gymnasium.make("detour/Arena-v0", arenas=["rooms", FOOD_AHEAD]))
    assert env.reset(options={"arena": "arena"})[1]["arena"] == "arena"
    assert run_episode(env, torch.tensor(IDLE))[-1][4]["ending"] == "time_out"


@pytest.mark.parametrize("is_vector", [False, True])
def test_record_video_writes_each_frame(env_id, is_vector, tmp_path):
    pytest.importorskip("moviepy")
    import cv2

    if is_vector:
        env = wrappers.vector.RecordVideo(
            make_vector(env_id, render_mode="rgb_array"), tmp_path / "videos"
        )
    else:
        env = wrappers.RecordVideo(make_env(env_id, render_mode="rgb_array"), tmp_path / "videos")
    env.reset(seed=0)
    for _ in range(MAX_STEPS):
        env.step([FORWARD] * NUM_ENVS if is_vector else FORWARD)
    env.close()
    [path] = tmp_path.glob("videos/*.mp4")
    assert cv2.VideoCapture(str(path)).get(cv2.CAP_PROP_FRAME_COUNT) == MAX_STEPS + 1
