@words0 = private constant [4 x i64] [i64 10, i64 14, i64 18, i64 22]
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
declare <16 x double> @llvm.fma.v16f64(<16 x double>, <16 x double>, <16 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x double> @llvm.roundeven.v8f64(<8 x double>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <16 x double> @llvm.sqrt.v16f64(<16 x double>)
declare <16 x double> @llvm.copysign.v16f64(<16 x double>, <16 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i1
  %v43 = alloca i64
  %v84 = alloca i64
  store i64 0, ptr %v84
  %v107 = alloca [10 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = icmp eq i64 %v16, 4000
  %v20 = and i1 true, %v19
  %v21 = icmp eq i64 %v18, 8
  %v22 = icmp slt i64 4000, 2
  %v23 = or i1 %v21, %v22
  %v24 = icmp eq i64 4000, 0
  %v25 = or i1 %v23, %v24
  %v26 = and i1 %v20, %v25
  store i1 %v26, ptr %v27
  %v28 = getelementptr i8, ptr %v3, i64 120
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v29 to ptr
  %v31 = getelementptr i8, ptr %v3, i64 112
  %v32 = load i64, ptr %v31
  %v33 = getelementptr i8, ptr %v3, i64 152
  %v34 = load i64, ptr %v33
  %v35 = inttoptr i64 %v34 to ptr
  %v36 = getelementptr i8, ptr %v3, i64 144
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v3, i64 184
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v39 to ptr
  %v41 = getelementptr i8, ptr %v3, i64 176
  %v42 = load i64, ptr %v41
  store i64 0, ptr %v43
  br label %b44
b44:
  %v46 = load i64, ptr %v43
  %v47 = icmp sge i64 %v46, 4
  br i1 %v47, label %b45, label %b48
b48:
  %v49 = mul i64 %v46, 8
  %v50 = getelementptr i8, ptr @words0, i64 %v49
  %v51 = load i64, ptr %v50
  %v52 = mul i64 %v51, 8
  %v53 = add i64 %a0, %v52
  %v54 = load i1, ptr %v27
  %v55 = inttoptr i64 %v53 to ptr
  %v56 = getelementptr i8, ptr %v55, i64 16
  %v57 = load i64, ptr %v56
  %v58 = getelementptr i8, ptr %v55, i64 24
  %v59 = load i64, ptr %v58
  %v60 = inttoptr i64 %v57 to ptr
  %v61 = load i64, ptr %v60
  %v62 = icmp eq i64 %v61, 4000
  %v63 = and i1 true, %v62
  %v64 = inttoptr i64 %v59 to ptr
  %v65 = load i64, ptr %v64
  %v66 = icmp eq i64 %v65, 8
  %v67 = or i1 %v66, %v22
  %v68 = or i1 %v67, %v24
  %v69 = and i1 %v63, %v68
  %v70 = and i1 %v54, %v69
  store i1 %v70, ptr %v27
  %v71 = add nsw i64 %v46, 1
  store i64 %v71, ptr %v43
  br label %b44
b45:
  %v72 = load i1, ptr %v27
  %v73 = xor i1 %v72, -1
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  ret i64 -1
b76:
  br label %b75
b75:
  %v77 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 4000)
  %v78 = extractvalue {i64, i1} %v77, 0
  %v79 = extractvalue {i64, i1} %v77, 1
  %v80 = xor i1 %v79, -1
  %v81 = icmp sge i64 4000, 0
  %v82 = and i1 %v80, %v81
  %v83 = and i1 true, %v82
  %v85 = select i1 %v83, i64 %v78, i64 -1
  %v86 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v84, i64 %v85, ptr null)
  %v87 = icmp eq i64 %v86, 0
  br i1 %v87, label %b88, label %b89, !prof !0
b88:
  %v90 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v90, label %b91, label %b92
b91:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b92
b92:
  store i64 -3, ptr %v0
  br label %b2
b93:
  br label %b89
b89:
  %v94 = inttoptr i64 %v86 to ptr
  %v95 = getelementptr i8, ptr %v94, i64 64
  %v96 = load i64, ptr %v1
  %v97 = sub i64 %v96, 175000
  store i64 %v97, ptr %v1
  %v98 = load i64, ptr %v1
  %v99 = icmp slt i64 %v98, 0
  br i1 %v99, label %b100, label %b101, !prof !0
b100:
  store i64 524288, ptr %v1
  %v102 = call i64 @thalweg_poll(i64 %a0)
  %v103 = icmp slt i64 %v102, 0
  br i1 %v103, label %b104, label %b105
b104:
  store i64 %v102, ptr %v0
  br label %b2
b106:
  br label %b105
b105:
  br label %b101
b101:
  store ptr %v6, ptr %v107
  %v108 = getelementptr i8, ptr %v107, i64 8
  store i64 %v8, ptr %v108
  %v109 = getelementptr i8, ptr %v107, i64 16
  store ptr %v30, ptr %v109
  %v110 = getelementptr i8, ptr %v107, i64 24
  store i64 %v32, ptr %v110
  %v111 = getelementptr i8, ptr %v107, i64 32
  store ptr %v35, ptr %v111
  %v112 = getelementptr i8, ptr %v107, i64 40
  store i64 %v37, ptr %v112
  %v113 = getelementptr i8, ptr %v107, i64 48
  store ptr %v40, ptr %v113
  %v114 = getelementptr i8, ptr %v107, i64 56
  store i64 %v42, ptr %v114
  %v115 = getelementptr i8, ptr %v107, i64 64
  store ptr %v95, ptr %v115
  %v116 = getelementptr i8, ptr %v107, i64 72
  store i64 %v86, ptr %v116
  %v117 = ptrtoint ptr %v107 to i64
  %v118 = icmp sgt i64 250, 0
  br i1 %v118, label %b119, label %b120
b119:
  %v121 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line149 to i64), i64 %v117, i64 %a0, i64 250, i64 175000, i64 1)
  %v122 = icmp ne i64 %v121, 0
  br i1 %v122, label %b123, label %b124, !prof !0
b123:
  store i64 %v121, ptr %v0
  br label %b2
b125:
  br label %b124
b124:
  br label %b120
b120:
  call void @thalweg_retain(i64 %v86)
  %v126 = getelementptr i8, ptr %v3, i64 208
  store i64 %v86, ptr %v126
  %v127 = getelementptr i8, ptr %v3, i64 216
  store ptr %v95, ptr %v127
  %v128 = getelementptr i8, ptr %v3, i64 224
  store i64 4000, ptr %v128
  %v129 = getelementptr i8, ptr %v3, i64 232
  store i64 8, ptr %v129
  store i64 0, ptr %v0
  br label %b2
b130:
  br label %b2
b2:
  %v131 = load i64, ptr %v84
  %v132 = icmp ne i64 %v131, 0
  br i1 %v132, label %b133, label %b134
b133:
  call void @thalweg_release(i64 %v131)
  br label %b134
b134:
  %v135 = load i64, ptr %v0
  ret i64 %v135
b136:
  unreachable
}
define internal i64 @task1_line149(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v57 = alloca <16 x double>
  %v62 = alloca [192 x i8]
  %v63 = alloca [192 x i8]
  %v64 = alloca [192 x i8]
  %v95 = alloca <16 x double>
  %v100 = alloca [192 x i8]
  %v101 = alloca [192 x i8]
  %v102 = alloca [192 x i8]
  %v132 = alloca <16 x double>
  %v137 = alloca [192 x i8]
  %v138 = alloca [192 x i8]
  %v139 = alloca [192 x i8]
  %v170 = alloca <16 x double>
  %v175 = alloca [192 x i8]
  %v176 = alloca [192 x i8]
  %v177 = alloca [192 x i8]
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v52 = icmp ugt <16 x i64> splat (i64 63), splat (i64 63)
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v32 = mul i64 %v28, 128
  %v33 = getelementptr i8, ptr %v12, i64 %v32
  %v34 = load <16 x double>, ptr %v33, align 1
  %v35 = getelementptr i8, ptr %v4, i64 %v32
  %v36 = load <16 x double>, ptr %v35, align 1
  %v37 = getelementptr i8, ptr %v16, i64 %v32
  %v38 = load <16 x double>, ptr %v37, align 1
  %v39 = getelementptr i8, ptr %v8, i64 %v32
  %v40 = load <16 x double>, ptr %v39, align 1
  %v41 = fsub <16 x double> %v34, %v36
  %v42 = fmul <16 x double> splat (double 0x3FE0000000000000), %v41
  %v43 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v42)
  %v44 = fcmp ogt <16 x double> %v43, splat (double 0x41F0000000000000)
  %v45 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v42, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x4338000000000000))
  %v46 = fsub <16 x double> %v45, splat (double 0x4338000000000000)
  %v47 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v46, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v42)
  %v48 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v46, <16 x double> splat (double 0xBCA1A62633145C06), <16 x double> %v47)
  %v49 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v46, <16 x double> splat (double 0xB95C1CD129024E08), <16 x double> %v48)
  %v50 = bitcast <16 x double> %v49 to <16 x i64>
  %v51 = bitcast <16 x double> %v45 to <16 x i64>
  %v53 = shl <16 x i64> %v51, splat (i64 63)
  %v54 = select <16 x i1> %v52, <16 x i64> splat (i64 0), <16 x i64> %v53
  %v55 = xor <16 x i64> %v50, %v54
  %v56 = bitcast <16 x i64> %v55 to <16 x double>
  store <16 x double> %v56, ptr %v57
  %v58 = bitcast <16 x i1> %v44 to i16
  %v59 = icmp ne i16 %v58, 0
  br i1 %v59, label %b60, label %b61, !prof !0
b60:
  store <16 x double> %v43, ptr %v63, align 1
  store <16 x double> %v42, ptr %v64, align 1
  call void @cold0(i64 16, ptr %v62, ptr %v63, ptr %v64)
  %v65 = load <16 x double>, ptr %v62, align 1
  %v66 = select <16 x i1> %v44, <16 x double> %v65, <16 x double> %v56
  store <16 x double> %v66, ptr %v57
  br label %b61
b61:
  %v67 = load <16 x double>, ptr %v57
  %v68 = fmul <16 x double> %v67, %v67
  %v69 = fmul <16 x double> %v68, %v68
  %v70 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v69, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v71 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v70, <16 x double> %v69, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v72 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v69, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v73 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v72, <16 x double> %v69, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v74 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v73, <16 x double> %v69, <16 x double> splat (double 0x3F811111111110C8))
  %v75 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v71, <16 x double> %v68, <16 x double> %v74)
  %v76 = fmul <16 x double> %v69, %v75
  %v77 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v68, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v76)
  %v78 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v67, <16 x double> %v77, <16 x double> %v67)
  %v79 = fmul <16 x double> %v78, %v78
  %v80 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v36)
  %v81 = fcmp ogt <16 x double> %v80, splat (double 0x41F0000000000000)
  %v82 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v36, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x3FE0000000000000))
  %v83 = fadd <16 x double> %v82, splat (double 0x4338000000000000)
  %v84 = fsub <16 x double> %v83, splat (double 0x4338000000000000)
  %v85 = fsub <16 x double> %v84, splat (double 0x3FE0000000000000)
  %v86 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v85, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v36)
  %v87 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v85, <16 x double> splat (double 0xBCA1A62633145C07), <16 x double> %v86)
  %v88 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v85, <16 x double> splat (double 0x392F1976B7ED8FBC), <16 x double> %v87)
  %v89 = bitcast <16 x double> %v88 to <16 x i64>
  %v90 = bitcast <16 x double> %v83 to <16 x i64>
  %v91 = shl <16 x i64> %v90, splat (i64 63)
  %v92 = select <16 x i1> %v52, <16 x i64> splat (i64 0), <16 x i64> %v91
  %v93 = xor <16 x i64> %v89, %v92
  %v94 = bitcast <16 x i64> %v93 to <16 x double>
  store <16 x double> %v94, ptr %v95
  %v96 = bitcast <16 x i1> %v81 to i16
  %v97 = icmp ne i16 %v96, 0
  br i1 %v97, label %b98, label %b99, !prof !0
b98:
  store <16 x double> %v80, ptr %v101, align 1
  store <16 x double> %v36, ptr %v102, align 1
  call void @cold1(i64 16, ptr %v100, ptr %v101, ptr %v102)
  %v103 = load <16 x double>, ptr %v100, align 1
  %v104 = select <16 x i1> %v81, <16 x double> %v103, <16 x double> %v94
  store <16 x double> %v104, ptr %v95
  br label %b99
b99:
  %v105 = load <16 x double>, ptr %v95
  %v106 = fmul <16 x double> %v105, %v105
  %v107 = fmul <16 x double> %v106, %v106
  %v108 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v107, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v109 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v108, <16 x double> %v107, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v110 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v107, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v111 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v110, <16 x double> %v107, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v112 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v111, <16 x double> %v107, <16 x double> splat (double 0x3F811111111110C8))
  %v113 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v109, <16 x double> %v106, <16 x double> %v112)
  %v114 = fmul <16 x double> %v107, %v113
  %v115 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v106, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v114)
  %v116 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v105, <16 x double> %v115, <16 x double> %v105)
  %v117 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v34)
  %v118 = fcmp ogt <16 x double> %v117, splat (double 0x41F0000000000000)
  %v119 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v34, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x3FE0000000000000))
  %v120 = fadd <16 x double> %v119, splat (double 0x4338000000000000)
  %v121 = fsub <16 x double> %v120, splat (double 0x4338000000000000)
  %v122 = fsub <16 x double> %v121, splat (double 0x3FE0000000000000)
  %v123 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v122, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v34)
  %v124 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v122, <16 x double> splat (double 0xBCA1A62633145C07), <16 x double> %v123)
  %v125 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v122, <16 x double> splat (double 0x392F1976B7ED8FBC), <16 x double> %v124)
  %v126 = bitcast <16 x double> %v125 to <16 x i64>
  %v127 = bitcast <16 x double> %v120 to <16 x i64>
  %v128 = shl <16 x i64> %v127, splat (i64 63)
  %v129 = select <16 x i1> %v52, <16 x i64> splat (i64 0), <16 x i64> %v128
  %v130 = xor <16 x i64> %v126, %v129
  %v131 = bitcast <16 x i64> %v130 to <16 x double>
  store <16 x double> %v131, ptr %v132
  %v133 = bitcast <16 x i1> %v118 to i16
  %v134 = icmp ne i16 %v133, 0
  br i1 %v134, label %b135, label %b136, !prof !0
b135:
  store <16 x double> %v117, ptr %v138, align 1
  store <16 x double> %v34, ptr %v139, align 1
  call void @cold1(i64 16, ptr %v137, ptr %v138, ptr %v139)
  %v140 = load <16 x double>, ptr %v137, align 1
  %v141 = select <16 x i1> %v118, <16 x double> %v140, <16 x double> %v131
  store <16 x double> %v141, ptr %v132
  br label %b136
b136:
  %v142 = load <16 x double>, ptr %v132
  %v143 = fmul <16 x double> %v142, %v142
  %v144 = fmul <16 x double> %v143, %v143
  %v145 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v144, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v146 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v145, <16 x double> %v144, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v147 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v144, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v148 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v147, <16 x double> %v144, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v149 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v148, <16 x double> %v144, <16 x double> splat (double 0x3F811111111110C8))
  %v150 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v146, <16 x double> %v143, <16 x double> %v149)
  %v151 = fmul <16 x double> %v144, %v150
  %v152 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v143, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v151)
  %v153 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v142, <16 x double> %v152, <16 x double> %v142)
  %v154 = fmul <16 x double> %v116, %v153
  %v155 = fsub <16 x double> %v38, %v40
  %v156 = fmul <16 x double> splat (double 0x3FE0000000000000), %v155
  %v157 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v156)
  %v158 = fcmp ogt <16 x double> %v157, splat (double 0x41F0000000000000)
  %v159 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v156, <16 x double> splat (double 0x3FD45F306DC9C883), <16 x double> splat (double 0x4338000000000000))
  %v160 = fsub <16 x double> %v159, splat (double 0x4338000000000000)
  %v161 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v160, <16 x double> splat (double 0xC00921FB54442D18), <16 x double> %v156)
  %v162 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v160, <16 x double> splat (double 0xBCA1A62633145C06), <16 x double> %v161)
  %v163 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v160, <16 x double> splat (double 0xB95C1CD129024E08), <16 x double> %v162)
  %v164 = bitcast <16 x double> %v163 to <16 x i64>
  %v165 = bitcast <16 x double> %v159 to <16 x i64>
  %v166 = shl <16 x i64> %v165, splat (i64 63)
  %v167 = select <16 x i1> %v52, <16 x i64> splat (i64 0), <16 x i64> %v166
  %v168 = xor <16 x i64> %v164, %v167
  %v169 = bitcast <16 x i64> %v168 to <16 x double>
  store <16 x double> %v169, ptr %v170
  %v171 = bitcast <16 x i1> %v158 to i16
  %v172 = icmp ne i16 %v171, 0
  br i1 %v172, label %b173, label %b174, !prof !0
b173:
  store <16 x double> %v157, ptr %v176, align 1
  store <16 x double> %v156, ptr %v177, align 1
  call void @cold0(i64 16, ptr %v175, ptr %v176, ptr %v177)
  %v178 = load <16 x double>, ptr %v175, align 1
  %v179 = select <16 x i1> %v158, <16 x double> %v178, <16 x double> %v169
  store <16 x double> %v179, ptr %v170
  br label %b174
b174:
  %v180 = load <16 x double>, ptr %v170
  %v181 = fmul <16 x double> %v180, %v180
  %v182 = fmul <16 x double> %v181, %v181
  %v183 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBD6AE4390EA056B6), <16 x double> %v182, <16 x double> splat (double 0xBE5AE6454D4EDD3A))
  %v184 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v183, <16 x double> %v182, <16 x double> splat (double 0xBF2A01A01A014D7B))
  %v185 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3CE88342AD237C1D), <16 x double> %v182, <16 x double> splat (double 0x3DE6123CD2F02473))
  %v186 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v185, <16 x double> %v182, <16 x double> splat (double 0x3EC71DE3A52A161A))
  %v187 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v186, <16 x double> %v182, <16 x double> splat (double 0x3F811111111110C8))
  %v188 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v184, <16 x double> %v181, <16 x double> %v187)
  %v189 = fmul <16 x double> %v182, %v188
  %v190 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v181, <16 x double> splat (double 0xBFC5555555555555), <16 x double> %v189)
  %v191 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v180, <16 x double> %v190, <16 x double> %v180)
  %v192 = fmul <16 x double> %v191, %v191
  %v193 = fmul <16 x double> %v154, %v192
  %v194 = fadd <16 x double> %v79, %v193
  %v195 = getelementptr i8, ptr %v20, i64 %v32
  %v196 = call <16 x double> @llvm.sqrt.v16f64(<16 x double> %v194)
  %v197 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v196)
  %v198 = fsub <16 x double> splat (double 0x3FF0000000000000), %v194
  %v199 = call <16 x double> @llvm.sqrt.v16f64(<16 x double> %v198)
  %v200 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v199)
  %v201 = fcmp oeq <16 x double> %v197, %v200
  %v202 = fcmp ogt <16 x double> %v197, splat (double 0x0000000000000000)
  %v203 = and <16 x i1> %v201, %v202
  %v204 = fcmp ogt <16 x double> %v197, %v200
  %v205 = bitcast <16 x double> %v199 to <16 x i64>
  %v206 = icmp slt <16 x i64> %v205, splat (i64 0)
  %v207 = select <16 x i1> %v206, <16 x double> splat (double 0x4000000000000000), <16 x double> splat (double 0x0000000000000000)
  %v208 = select <16 x i1> %v204, <16 x double> splat (double 0x3FF0000000000000), <16 x double> %v207
  %v209 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v208, <16 x double> splat (double 0x3FE0000000000000), <16 x double> splat (double 0x3FE0000000000000))
  %v210 = select <16 x i1> %v203, <16 x double> %v209, <16 x double> %v208
  %v211 = fneg <16 x double> %v200
  %v212 = select <16 x i1> %v204, <16 x double> %v211, <16 x double> %v197
  %v213 = select <16 x i1> %v204, <16 x double> %v197, <16 x double> %v200
  %v214 = fdiv <16 x double> %v212, %v213
  %v215 = bitcast <16 x double> %v214 to <16 x i64>
  %v216 = and <16 x i64> %v205, splat (i64 -9223372036854775808)
  %v217 = xor <16 x i64> %v215, %v216
  %v218 = bitcast <16 x i64> %v217 to <16 x double>
  %v219 = select <16 x i1> %v201, <16 x double> splat (double 0x0000000000000000), <16 x double> %v218
  %v220 = fmul <16 x double> %v219, %v219
  %v221 = fmul <16 x double> %v219, %v220
  %v222 = fmul <16 x double> %v220, %v220
  %v223 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0xBF23F38161A10325), <16 x double> %v222, <16 x double> splat (double 0xBF67A3B10D593BC1))
  %v224 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v223, <16 x double> %v222, <16 x double> splat (double 0xBF8C790CE5787F06))
  %v225 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v224, <16 x double> %v222, <16 x double> splat (double 0xBF9E9FA7CD25A4DC))
  %v226 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v225, <16 x double> %v222, <16 x double> splat (double 0xBFA59A4105902CA5))
  %v227 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v226, <16 x double> %v222, <16 x double> splat (double 0xBFAAE5E74AA5D75D))
  %v228 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v227, <16 x double> %v222, <16 x double> splat (double 0xBFB110E512FF7C9D))
  %v229 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v228, <16 x double> %v222, <16 x double> splat (double 0xBFB745D11AE8B140))
  %v230 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3EEBBF07AA992296), <16 x double> %v222, <16 x double> splat (double 0x3F4B3FCDB982EC07))
  %v231 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v230, <16 x double> %v222, <16 x double> splat (double 0x3F7D7BA935CB1F0F))
  %v232 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v231, <16 x double> %v222, <16 x double> splat (double 0x3F9683D520CE61EF))
  %v233 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v232, <16 x double> %v222, <16 x double> splat (double 0x3FA2C2E7FDCFA885))
  %v234 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v233, <16 x double> %v222, <16 x double> splat (double 0x3FA82DADE2563363))
  %v235 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v234, <16 x double> %v222, <16 x double> splat (double 0x3FAE1BBA6D8DDFEE))
  %v236 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v235, <16 x double> %v222, <16 x double> splat (double 0x3FB3B13669B3B3CB))
  %v237 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v236, <16 x double> %v222, <16 x double> splat (double 0x3FBC71C717FD0A0A))
  %v238 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v229, <16 x double> %v220, <16 x double> %v237)
  %v239 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v238, <16 x double> %v220, <16 x double> splat (double 0xBFC249249237F5C4))
  %v240 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v239, <16 x double> %v220, <16 x double> splat (double 0x3FC99999999955B5))
  %v241 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v240, <16 x double> %v220, <16 x double> splat (double 0xBFD5555555555526))
  %v242 = fmul <16 x double> %v210, splat (double 0x3C91A62633145C07)
  %v243 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v221, <16 x double> %v241, <16 x double> %v242)
  %v244 = fadd <16 x double> %v219, %v243
  %v245 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v210, <16 x double> splat (double 0x3FF921FB54442D18), <16 x double> %v244)
  %v246 = call <16 x double> @llvm.copysign.v16f64(<16 x double> %v245, <16 x double> %v196)
  %v247 = fmul <16 x double> splat (double 0x40C8E30000000000), %v246
  store <16 x double> %v247, ptr %v195, align 1
  %v248 = add nsw i64 %v28, 1
  store i64 %v248, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v249 = load i64, ptr %v0
  ret i64 %v249
b250:
  unreachable
}
define internal void @cold0(i64 %a0, ptr %a1, ptr %a2, ptr %a3) noinline #0 {
  %v0 = alloca i64
  store i64 0, ptr %v0
  %v128 = icmp ugt <8 x i64> splat (i64 63), splat (i64 63)
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp sge i64 %v3, %a0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = mul i64 %v3, 8
  %v7 = getelementptr i8, ptr %a2, i64 %v6
  %v8 = load <8 x double>, ptr %v7, align 1
  %v9 = getelementptr i8, ptr %a3, i64 %v6
  %v10 = load <8 x double>, ptr %v9, align 1
  %v11 = fcmp oge <8 x double> %v8, splat (double 0x76F0000000000000)
  %v12 = fmul <8 x double> %v10, splat (double 0x0AF0000000000000)
  %v13 = select <8 x i1> %v11, <8 x double> %v12, <8 x double> %v10
  %v14 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v13)
  %v15 = fcmp oge <8 x double> %v14, splat (double 0x5C70000000000000)
  %v16 = fmul <8 x double> %v13, splat (double 0x2570000000000000)
  %v17 = select <8 x i1> %v15, <8 x double> %v16, <8 x double> %v13
  %v18 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v17)
  %v19 = fcmp oge <8 x double> %v18, splat (double 0x4F30000000000000)
  %v20 = fmul <8 x double> %v17, splat (double 0x32B0000000000000)
  %v21 = select <8 x i1> %v19, <8 x double> %v20, <8 x double> %v17
  %v22 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v21)
  %v23 = fcmp oge <8 x double> %v22, splat (double 0x4890000000000000)
  %v24 = fmul <8 x double> %v21, splat (double 0x3950000000000000)
  %v25 = select <8 x i1> %v23, <8 x double> %v24, <8 x double> %v21
  %v26 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v25)
  %v27 = fcmp oge <8 x double> %v26, splat (double 0x4540000000000000)
  %v28 = fmul <8 x double> %v25, splat (double 0x3CA0000000000000)
  %v29 = select <8 x i1> %v27, <8 x double> %v28, <8 x double> %v25
  %v30 = fmul <8 x double> %v29, splat (double 0x4130000000000000)
  %v31 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA1DCE94BEB260), <8 x double> splat (double 0x3FD04E8C90E7F0F0)
  %v32 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBFCD6A66C3BC6FC0)
  %v33 = select <8 x i1> %v15, <8 x double> splat (double 0xBF8BEC66E29C67C0), <8 x double> %v32
  %v34 = select <8 x i1> %v19, <8 x double> %v31, <8 x double> %v33
  %v35 = select <8 x i1> %v11, <8 x double> splat (double 0x3FD7F6BF623F1ABA), <8 x double> splat (double 0x3FC586DC91B8E908)
  %v36 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD77BF250763FF2), <8 x double> %v35
  %v37 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FC391054A7F09D4)
  %v38 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD046BEA5D76890), <8 x double> %v37
  %v39 = select <8 x i1> %v19, <8 x double> %v36, <8 x double> %v38
  %v40 = select <8 x i1> %v23, <8 x double> %v34, <8 x double> %v39
  %v41 = select <8 x i1> %v11, <8 x double> splat (double 0x3FA0AC06608DF8F0), <8 x double> splat (double 0x3FD374B801924BBA)
  %v42 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDA00087E99FC04), <8 x double> %v41
  %v43 = select <8 x i1> %v11, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FDF47D4D377036E)
  %v44 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD3A671C09AD17E), <8 x double> %v43
  %v45 = select <8 x i1> %v19, <8 x double> %v42, <8 x double> %v44
  %v46 = select <8 x i1> %v11, <8 x double> splat (double 0xBFC8C10EB5ADA2B4), <8 x double> splat (double 0x3FDFE5163ABDEBBC)
  %v47 = select <8 x i1> %v15, <8 x double> splat (double 0xBFC598C16C6F7410), <8 x double> %v46
  %v48 = select <8 x i1> %v11, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0x3E845F306DC00000)
  %v49 = select <8 x i1> %v15, <8 x double> splat (double 0xBFD4E34ED658C118), <8 x double> %v48
  %v50 = select <8 x i1> %v19, <8 x double> %v47, <8 x double> %v49
  %v51 = select <8 x i1> %v23, <8 x double> %v45, <8 x double> %v50
  %v52 = select <8 x i1> %v27, <8 x double> %v40, <8 x double> %v51
  %v53 = fmul <8 x double> %v30, %v52
  %v54 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v53)
  %v55 = fneg <8 x double> %v54
  %v56 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v52, <8 x double> %v55)
  %v57 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v56)
  %v58 = fsub <8 x double> %v56, %v57
  %v59 = select <8 x i1> %v15, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0xBFD4E34ED658C118)
  %v60 = select <8 x i1> %v19, <8 x double> %v59, <8 x double> %v47
  %v61 = select <8 x i1> %v23, <8 x double> %v60, <8 x double> %v45
  %v62 = select <8 x i1> %v27, <8 x double> %v61, <8 x double> %v40
  %v63 = fmul <8 x double> %v62, splat (double 0x3CA0000000000000)
  %v64 = fmul <8 x double> %v30, %v63
  %v65 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v64)
  %v66 = fsub <8 x double> %v64, %v65
  %v67 = fadd <8 x double> %v58, %v66
  %v68 = fneg <8 x double> %v64
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v63, <8 x double> %v68)
  %v70 = fadd <8 x double> %v67, %v69
  %v71 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FD046BEA5D76890)
  %v72 = select <8 x i1> %v19, <8 x double> %v71, <8 x double> %v36
  %v73 = select <8 x i1> %v23, <8 x double> %v72, <8 x double> %v34
  %v74 = select <8 x i1> %v27, <8 x double> %v73, <8 x double> %v61
  %v75 = fmul <8 x double> %v74, splat (double 0x3950000000000000)
  %v76 = fmul <8 x double> %v30, %v75
  %v77 = fadd <8 x double> %v70, %v76
  %v78 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v77, <8 x double> splat (double 0x4000000000000000), <8 x double> splat (double 0x0000000000000000))
  %v79 = fadd <8 x double> %v78, splat (double 0x4338000000000000)
  %v80 = fsub <8 x double> %v79, splat (double 0x4338000000000000)
  %v81 = fsub <8 x double> %v80, splat (double 0x0000000000000000)
  %v82 = fmul <8 x double> %v81, splat (double 0x3FE0000000000000)
  %v83 = fsub <8 x double> %v58, %v82
  %v84 = fadd <8 x double> %v83, %v66
  %v85 = fadd <8 x double> %v84, %v69
  %v86 = fadd <8 x double> %v85, %v76
  %v87 = fneg <8 x double> %v76
  %v88 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v75, <8 x double> %v87)
  %v89 = fadd <8 x double> %v86, %v88
  %v90 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FD3A671C09AD17E)
  %v91 = select <8 x i1> %v19, <8 x double> %v90, <8 x double> %v42
  %v92 = select <8 x i1> %v23, <8 x double> %v91, <8 x double> %v60
  %v93 = select <8 x i1> %v27, <8 x double> %v92, <8 x double> %v73
  %v94 = fmul <8 x double> %v93, splat (double 0x3600000000000000)
  %v95 = fmul <8 x double> %v30, %v94
  %v96 = fadd <8 x double> %v89, %v95
  %v97 = fmul <8 x double> %v96, splat (double 0x401921FB54442D18)
  %v98 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBF8BEC66E29C67C0)
  %v99 = select <8 x i1> %v19, <8 x double> %v98, <8 x double> %v31
  %v100 = select <8 x i1> %v23, <8 x double> %v99, <8 x double> %v72
  %v101 = select <8 x i1> %v27, <8 x double> %v100, <8 x double> %v92
  %v102 = fmul <8 x double> %v101, splat (double 0x32B0000000000000)
  %v103 = fneg <8 x double> %v95
  %v104 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v94, <8 x double> %v103)
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v102, <8 x double> %v104)
  %v106 = fsub <8 x double> %v83, %v84
  %v107 = fadd <8 x double> %v106, %v66
  %v108 = fadd <8 x double> %v105, %v107
  %v109 = fsub <8 x double> %v84, %v85
  %v110 = fadd <8 x double> %v109, %v69
  %v111 = fadd <8 x double> %v108, %v110
  %v112 = fsub <8 x double> %v85, %v86
  %v113 = fadd <8 x double> %v112, %v76
  %v114 = fadd <8 x double> %v111, %v113
  %v115 = fsub <8 x double> %v86, %v89
  %v116 = fadd <8 x double> %v115, %v88
  %v117 = fadd <8 x double> %v114, %v116
  %v118 = fsub <8 x double> %v89, %v96
  %v119 = fadd <8 x double> %v118, %v95
  %v120 = fadd <8 x double> %v117, %v119
  %v121 = fneg <8 x double> %v97
  %v122 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v121)
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x3CB1A62633145C07), <8 x double> %v122)
  %v124 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v120, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v123)
  %v125 = fadd <8 x double> %v97, %v124
  %v126 = bitcast <8 x double> %v125 to <8 x i64>
  %v127 = bitcast <8 x double> %v79 to <8 x i64>
  %v129 = shl <8 x i64> %v127, splat (i64 63)
  %v130 = select <8 x i1> %v128, <8 x i64> splat (i64 0), <8 x i64> %v129
  %v131 = xor <8 x i64> %v126, %v130
  %v132 = bitcast <8 x i64> %v131 to <8 x double>
  %v133 = getelementptr i8, ptr %a1, i64 %v6
  store <8 x double> %v132, ptr %v133, align 1
  %v134 = add nsw i64 %v3, 8
  store i64 %v134, ptr %v0
  br label %b1
b2:
  ret void
b135:
  unreachable
}
define internal void @cold1(i64 %a0, ptr %a1, ptr %a2, ptr %a3) noinline #0 {
  %v0 = alloca i64
  store i64 0, ptr %v0
  %v128 = icmp ugt <8 x i64> splat (i64 63), splat (i64 63)
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp sge i64 %v3, %a0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = mul i64 %v3, 8
  %v7 = getelementptr i8, ptr %a2, i64 %v6
  %v8 = load <8 x double>, ptr %v7, align 1
  %v9 = getelementptr i8, ptr %a3, i64 %v6
  %v10 = load <8 x double>, ptr %v9, align 1
  %v11 = fcmp oge <8 x double> %v8, splat (double 0x76F0000000000000)
  %v12 = fmul <8 x double> %v10, splat (double 0x0AF0000000000000)
  %v13 = select <8 x i1> %v11, <8 x double> %v12, <8 x double> %v10
  %v14 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v13)
  %v15 = fcmp oge <8 x double> %v14, splat (double 0x5C70000000000000)
  %v16 = fmul <8 x double> %v13, splat (double 0x2570000000000000)
  %v17 = select <8 x i1> %v15, <8 x double> %v16, <8 x double> %v13
  %v18 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v17)
  %v19 = fcmp oge <8 x double> %v18, splat (double 0x4F30000000000000)
  %v20 = fmul <8 x double> %v17, splat (double 0x32B0000000000000)
  %v21 = select <8 x i1> %v19, <8 x double> %v20, <8 x double> %v17
  %v22 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v21)
  %v23 = fcmp oge <8 x double> %v22, splat (double 0x4890000000000000)
  %v24 = fmul <8 x double> %v21, splat (double 0x3950000000000000)
  %v25 = select <8 x i1> %v23, <8 x double> %v24, <8 x double> %v21
  %v26 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v25)
  %v27 = fcmp oge <8 x double> %v26, splat (double 0x4540000000000000)
  %v28 = fmul <8 x double> %v25, splat (double 0x3CA0000000000000)
  %v29 = select <8 x i1> %v27, <8 x double> %v28, <8 x double> %v25
  %v30 = fmul <8 x double> %v29, splat (double 0x4130000000000000)
  %v31 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA1DCE94BEB260), <8 x double> splat (double 0x3FD04E8C90E7F0F0)
  %v32 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBFCD6A66C3BC6FC0)
  %v33 = select <8 x i1> %v15, <8 x double> splat (double 0xBF8BEC66E29C67C0), <8 x double> %v32
  %v34 = select <8 x i1> %v19, <8 x double> %v31, <8 x double> %v33
  %v35 = select <8 x i1> %v11, <8 x double> splat (double 0x3FD7F6BF623F1ABA), <8 x double> splat (double 0x3FC586DC91B8E908)
  %v36 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD77BF250763FF2), <8 x double> %v35
  %v37 = select <8 x i1> %v11, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FC391054A7F09D4)
  %v38 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD046BEA5D76890), <8 x double> %v37
  %v39 = select <8 x i1> %v19, <8 x double> %v36, <8 x double> %v38
  %v40 = select <8 x i1> %v23, <8 x double> %v34, <8 x double> %v39
  %v41 = select <8 x i1> %v11, <8 x double> splat (double 0x3FA0AC06608DF8F0), <8 x double> splat (double 0x3FD374B801924BBA)
  %v42 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDA00087E99FC04), <8 x double> %v41
  %v43 = select <8 x i1> %v11, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FDF47D4D377036E)
  %v44 = select <8 x i1> %v15, <8 x double> splat (double 0x3FD3A671C09AD17E), <8 x double> %v43
  %v45 = select <8 x i1> %v19, <8 x double> %v42, <8 x double> %v44
  %v46 = select <8 x i1> %v11, <8 x double> splat (double 0xBFC8C10EB5ADA2B4), <8 x double> splat (double 0x3FDFE5163ABDEBBC)
  %v47 = select <8 x i1> %v15, <8 x double> splat (double 0xBFC598C16C6F7410), <8 x double> %v46
  %v48 = select <8 x i1> %v11, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0x3E845F306DC00000)
  %v49 = select <8 x i1> %v15, <8 x double> splat (double 0xBFD4E34ED658C118), <8 x double> %v48
  %v50 = select <8 x i1> %v19, <8 x double> %v47, <8 x double> %v49
  %v51 = select <8 x i1> %v23, <8 x double> %v45, <8 x double> %v50
  %v52 = select <8 x i1> %v27, <8 x double> %v40, <8 x double> %v51
  %v53 = fmul <8 x double> %v30, %v52
  %v54 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v53)
  %v55 = fneg <8 x double> %v54
  %v56 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v52, <8 x double> %v55)
  %v57 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v56)
  %v58 = fsub <8 x double> %v56, %v57
  %v59 = select <8 x i1> %v15, <8 x double> splat (double 0x3FDF6D367ECF27CC), <8 x double> splat (double 0xBFD4E34ED658C118)
  %v60 = select <8 x i1> %v19, <8 x double> %v59, <8 x double> %v47
  %v61 = select <8 x i1> %v23, <8 x double> %v60, <8 x double> %v45
  %v62 = select <8 x i1> %v27, <8 x double> %v61, <8 x double> %v40
  %v63 = fmul <8 x double> %v62, splat (double 0x3CA0000000000000)
  %v64 = fmul <8 x double> %v30, %v63
  %v65 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v64)
  %v66 = fsub <8 x double> %v64, %v65
  %v67 = fadd <8 x double> %v58, %v66
  %v68 = fneg <8 x double> %v64
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v63, <8 x double> %v68)
  %v70 = fadd <8 x double> %v67, %v69
  %v71 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDEC9161738132C), <8 x double> splat (double 0x3FD046BEA5D76890)
  %v72 = select <8 x i1> %v19, <8 x double> %v71, <8 x double> %v36
  %v73 = select <8 x i1> %v23, <8 x double> %v72, <8 x double> %v34
  %v74 = select <8 x i1> %v27, <8 x double> %v73, <8 x double> %v61
  %v75 = fmul <8 x double> %v74, splat (double 0x3950000000000000)
  %v76 = fmul <8 x double> %v30, %v75
  %v77 = fadd <8 x double> %v70, %v76
  %v78 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v77, <8 x double> splat (double 0x4000000000000000), <8 x double> splat (double 0x3FE0000000000000))
  %v79 = fadd <8 x double> %v78, splat (double 0x4338000000000000)
  %v80 = fsub <8 x double> %v79, splat (double 0x4338000000000000)
  %v81 = fsub <8 x double> %v80, splat (double 0x3FE0000000000000)
  %v82 = fmul <8 x double> %v81, splat (double 0x3FE0000000000000)
  %v83 = fsub <8 x double> %v58, %v82
  %v84 = fadd <8 x double> %v83, %v66
  %v85 = fadd <8 x double> %v84, %v69
  %v86 = fadd <8 x double> %v85, %v76
  %v87 = fneg <8 x double> %v76
  %v88 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v75, <8 x double> %v87)
  %v89 = fadd <8 x double> %v86, %v88
  %v90 = select <8 x i1> %v15, <8 x double> splat (double 0xBFBA015D28AD8450), <8 x double> splat (double 0x3FD3A671C09AD17E)
  %v91 = select <8 x i1> %v19, <8 x double> %v90, <8 x double> %v42
  %v92 = select <8 x i1> %v23, <8 x double> %v91, <8 x double> %v60
  %v93 = select <8 x i1> %v27, <8 x double> %v92, <8 x double> %v73
  %v94 = fmul <8 x double> %v93, splat (double 0x3600000000000000)
  %v95 = fmul <8 x double> %v30, %v94
  %v96 = fadd <8 x double> %v89, %v95
  %v97 = fmul <8 x double> %v96, splat (double 0x401921FB54442D18)
  %v98 = select <8 x i1> %v15, <8 x double> splat (double 0xBFDC0A0D0742617C), <8 x double> splat (double 0xBF8BEC66E29C67C0)
  %v99 = select <8 x i1> %v19, <8 x double> %v98, <8 x double> %v31
  %v100 = select <8 x i1> %v23, <8 x double> %v99, <8 x double> %v72
  %v101 = select <8 x i1> %v27, <8 x double> %v100, <8 x double> %v92
  %v102 = fmul <8 x double> %v101, splat (double 0x32B0000000000000)
  %v103 = fneg <8 x double> %v95
  %v104 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v94, <8 x double> %v103)
  %v105 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v30, <8 x double> %v102, <8 x double> %v104)
  %v106 = fsub <8 x double> %v83, %v84
  %v107 = fadd <8 x double> %v106, %v66
  %v108 = fadd <8 x double> %v105, %v107
  %v109 = fsub <8 x double> %v84, %v85
  %v110 = fadd <8 x double> %v109, %v69
  %v111 = fadd <8 x double> %v108, %v110
  %v112 = fsub <8 x double> %v85, %v86
  %v113 = fadd <8 x double> %v112, %v76
  %v114 = fadd <8 x double> %v111, %v113
  %v115 = fsub <8 x double> %v86, %v89
  %v116 = fadd <8 x double> %v115, %v88
  %v117 = fadd <8 x double> %v114, %v116
  %v118 = fsub <8 x double> %v89, %v96
  %v119 = fadd <8 x double> %v118, %v95
  %v120 = fadd <8 x double> %v117, %v119
  %v121 = fneg <8 x double> %v97
  %v122 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v121)
  %v123 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v96, <8 x double> splat (double 0x3CB1A62633145C07), <8 x double> %v122)
  %v124 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v120, <8 x double> splat (double 0x401921FB54442D18), <8 x double> %v123)
  %v125 = fadd <8 x double> %v97, %v124
  %v126 = bitcast <8 x double> %v125 to <8 x i64>
  %v127 = bitcast <8 x double> %v79 to <8 x i64>
  %v129 = shl <8 x i64> %v127, splat (i64 63)
  %v130 = select <8 x i1> %v128, <8 x i64> splat (i64 0), <8 x i64> %v129
  %v131 = xor <8 x i64> %v126, %v130
  %v132 = bitcast <8 x i64> %v131 to <8 x double>
  %v133 = getelementptr i8, ptr %a1, i64 %v6
  store <8 x double> %v132, ptr %v133, align 1
  %v134 = add nsw i64 %v3, 8
  store i64 %v134, ptr %v0
  br label %b1
b2:
  ret void
b135:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
