from benchmarks import gpu


def test_the_gpu_benchmark_runs_at_toy_size_without_a_gpu(quick_runs, capsys):
    gpu.run_benchmark(gpu.TOY)
    output = capsys.readouterr().out
    assert "| v4 | 1 | 100.00% | 100.00% | 100.00% |" in output
    for heading in ("Simulator steps a second", "`detour` suite", "Peak GB", "| `oracle` |"):
        assert heading in output
