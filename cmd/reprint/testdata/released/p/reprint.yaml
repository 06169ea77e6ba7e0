title: Synthetic data, frozen in format 1
external:
  survey: ../private
steps:
  load:
    run: sh code/load.sh
    inputs: [data]
  fit:
    run: sh code/fit.sh
    needs: [load]
    params: {scale: 2}
  final:
    run: echo "{\"late\":$(cat "$REPRINT_NEEDS/load/sealed/late.txt")}" > "$REPRINT_OUT/values.json"
    needs: [load]
    unseal: The final test
  survey:
    run: awk '{s += $1} END {print "{\"sum\":" s "}"}' external/survey/*.csv > "$REPRINT_OUT/values.json"
    inputs: [external/survey]
  line:
    uses: table/line
    inputs: [tables/points.csv]
    params: {x: x, y: y}
  copy:
    run: cp "$REPRINT_NEEDS/line/values.json" "$REPRINT_OUT"
    needs: [line]
  python:
    run: python3 code/count.py
marks:
  large: {about: The sum is large, test: fit.sum > 10}
  moved: {about: The late value is large, test: final.late > 5}
  late: {about: The survey has answers, test: survey.sum > 0}
