#!/bin/bash
# Usage: unit-state.sh UNIT
source ../lib/systemd.sh

load_unit "$1"
fields running="${UNIT[running]}" state="${UNIT[ActiveState]}" result="${UNIT[Result]-}" \
    status="${UNIT[ExecMainStatus]-}" boot="${UNIT[UnitFileState]-}" restarts="${UNIT[NRestarts]:-0}" \
    started_at="${UNIT[started_at]}" changed_at="${UNIT[changed_at]}"
