//! Every layer of every curve that is turned on, from the product in Fp to the pairing.

use criterion::{Criterion, criterion_group, criterion_main};

fn layers(criterion: &mut Criterion) {
    for (curve, suite) in curvegen_benches::CURVES {
        let mut group = criterion.benchmark_group(format!("{curve}/{}", curvegen_runtime::backend()));
        for mut operation in suite(curvegen_support::operations::MOST_TERMS).operations {
            group.bench_function(operation.name, |bencher| {
                bencher.iter_custom(|repeats| operation.runner.time(repeats))
            });
        }
    }
}

criterion_group!(benches, layers);
criterion_main!(benches);
