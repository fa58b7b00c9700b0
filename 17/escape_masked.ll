declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x double> @llvm.masked.load.v16f64.p0(ptr, i32, <16 x i1>, <16 x double>)
declare void @llvm.masked.store.v16i64.p0(<16 x i64>, ptr, i32, <16 x i1>)
declare <32 x double> @llvm.masked.load.v32f64.p0(ptr, i32, <32 x i1>, <32 x double>)
declare void @llvm.masked.store.v32f64.p0(<32 x double>, ptr, i32, <32 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v50 = alloca i1
  %v56 = alloca [26880 x i8], align 64
  %v57 = alloca i64
  %v82 = alloca i64
  store i64 0, ptr %v82
  %v105 = alloca [8 x i64], align 64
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
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = icmp eq i64 %v16, 40
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 8
  %v37 = icmp slt i64 40, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 40, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 42
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 8
  %v45 = icmp slt i64 42, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 42, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  store i1 %v49, ptr %v50
  %v51 = load i1, ptr %v50
  %v52 = xor i1 %v51, -1
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  ret i64 -1
b55:
  br label %b54
b54:
  store i64 0, ptr %v57
  %v65 = shufflevector <16 x double> splat (double 0x0000000000000000), <16 x double> splat (double 0x0000000000000000), <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v66 = shufflevector <32 x double> %v65, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  br label %b58
b58:
  %v60 = load i64, ptr %v57
  %v61 = icmp sge i64 %v60, 105
  br i1 %v61, label %b59, label %b62
b62:
  %v63 = mul i64 %v60, 256
  %v64 = getelementptr i8, ptr %v56, i64 %v63
  store <32 x double> %v66, ptr %v64, align 1
  %v67 = add nsw i64 %v60, 1
  store i64 %v67, ptr %v57
  br label %b58
b59:
  %v68 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 42)
  %v69 = extractvalue {i64, i1} %v68, 0
  %v70 = extractvalue {i64, i1} %v68, 1
  %v71 = xor i1 %v70, -1
  %v72 = icmp sge i64 42, 0
  %v73 = and i1 %v71, %v72
  %v74 = and i1 true, %v73
  %v75 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v69, i64 40)
  %v76 = extractvalue {i64, i1} %v75, 0
  %v77 = extractvalue {i64, i1} %v75, 1
  %v78 = xor i1 %v77, -1
  %v79 = icmp sge i64 40, 0
  %v80 = and i1 %v78, %v79
  %v81 = and i1 %v74, %v80
  %v83 = select i1 %v81, i64 %v76, i64 -1
  %v84 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v82, i64 %v83, ptr null)
  %v85 = icmp eq i64 %v84, 0
  br i1 %v85, label %b86, label %b87, !prof !0
b86:
  %v88 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v88, label %b89, label %b90
b89:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b90
b90:
  store i64 -3, ptr %v0
  br label %b2
b91:
  br label %b87
b87:
  %v92 = inttoptr i64 %v84 to ptr
  %v93 = getelementptr i8, ptr %v92, i64 64
  %v94 = load i64, ptr %v1
  %v95 = sub i64 %v94, 481446
  store i64 %v95, ptr %v1
  %v96 = load i64, ptr %v1
  %v97 = icmp slt i64 %v96, 0
  br i1 %v97, label %b98, label %b99, !prof !0
b98:
  store i64 524288, ptr %v1
  %v100 = call i64 @thalweg_poll(i64 %a0)
  %v101 = icmp slt i64 %v100, 0
  br i1 %v101, label %b102, label %b103
b102:
  store i64 %v100, ptr %v0
  br label %b2
b104:
  br label %b103
b103:
  br label %b99
b99:
  store ptr %v6, ptr %v105
  %v106 = getelementptr i8, ptr %v105, i64 8
  store i64 %v8, ptr %v106
  %v107 = getelementptr i8, ptr %v105, i64 16
  store ptr %v21, ptr %v107
  %v108 = getelementptr i8, ptr %v105, i64 24
  store i64 %v23, ptr %v108
  %v109 = getelementptr i8, ptr %v105, i64 32
  store ptr %v56, ptr %v109
  %v110 = getelementptr i8, ptr %v105, i64 40
  store i64 0, ptr %v110
  %v111 = getelementptr i8, ptr %v105, i64 48
  store ptr %v93, ptr %v111
  %v112 = getelementptr i8, ptr %v105, i64 56
  store i64 %v84, ptr %v112
  %v113 = ptrtoint ptr %v105 to i64
  %v114 = icmp sgt i64 42, 0
  br i1 %v114, label %b115, label %b116
b115:
  %v117 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line25 to i64), i64 %v113, i64 %a0, i64 42, i64 481446, i64 1)
  %v118 = icmp ne i64 %v117, 0
  br i1 %v118, label %b119, label %b120, !prof !0
b119:
  store i64 %v117, ptr %v0
  br label %b2
b121:
  br label %b120
b120:
  br label %b116
b116:
  call void @thalweg_retain(i64 %v84)
  %v122 = getelementptr i8, ptr %v3, i64 144
  store i64 %v84, ptr %v122
  %v123 = getelementptr i8, ptr %v3, i64 152
  store ptr %v93, ptr %v123
  %v124 = getelementptr i8, ptr %v3, i64 160
  store i64 42, ptr %v124
  %v125 = getelementptr i8, ptr %v3, i64 168
  store i64 40, ptr %v125
  %v126 = getelementptr i8, ptr %v3, i64 176
  store i64 320, ptr %v126
  %v127 = getelementptr i8, ptr %v3, i64 184
  store i64 8, ptr %v127
  store i64 0, ptr %v0
  br label %b2
b128:
  br label %b2
b2:
  %v129 = load i64, ptr %v82
  %v130 = icmp ne i64 %v129, 0
  br i1 %v130, label %b131, label %b132
b131:
  call void @thalweg_release(i64 %v129)
  br label %b132
b132:
  %v133 = load i64, ptr %v0
  ret i64 %v133
b134:
  unreachable
}
define internal i64 @task1_line25(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v31 = alloca i64
  %v67 = alloca i64
  %v68 = alloca <16 x double>
  %v69 = alloca <16 x double>
  %v70 = alloca <16 x i1>
  %v71 = alloca <16 x i1>
  %v72 = alloca <16 x i64>
  %v73 = alloca <16 x double>
  %v74 = alloca <16 x double>
  %v75 = alloca i64
  %v76 = alloca <16 x double>
  %v77 = alloca <16 x double>
  %v78 = alloca <16 x i1>
  %v79 = alloca <16 x i1>
  %v80 = alloca <16 x i64>
  %v81 = alloca <16 x double>
  %v82 = alloca <16 x double>
  %v83 = alloca i64
  %v112 = alloca <16 x i1>
  %v117 = alloca [24 x i8]
  %v118 = alloca [192 x i8]
  %v119 = alloca [192 x i8]
  %v120 = alloca [192 x i8]
  %v191 = alloca i64
  %v192 = alloca <16 x double>
  %v193 = alloca <16 x double>
  %v194 = alloca <16 x i1>
  %v195 = alloca <16 x i1>
  %v196 = alloca <16 x i64>
  %v197 = alloca <16 x double>
  %v198 = alloca <16 x double>
  %v199 = alloca i64
  %v200 = alloca <16 x double>
  %v201 = alloca <16 x double>
  %v202 = alloca <16 x i1>
  %v203 = alloca <16 x i1>
  %v204 = alloca <16 x i64>
  %v205 = alloca <16 x double>
  %v206 = alloca <16 x double>
  %v207 = alloca i64
  %v236 = alloca <16 x i1>
  %v241 = alloca [24 x i8]
  %v242 = alloca [192 x i8]
  %v243 = alloca [192 x i8]
  %v244 = alloca [192 x i8]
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
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v168 = trunc <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15> to <16 x i32>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = mul i64 %v24, 8
  %v29 = getelementptr i8, ptr %v8, i64 %v28
  %v30 = load double, ptr %v29, align 1
  store i64 0, ptr %v31
  %v46 = fmul double 0x0000000000000000, %v30
  %v47 = fsub double %v46, 0x0000000000000000
  %v48 = insertelement <1 x double> poison, double %v47, i32 0
  %v49 = shufflevector <1 x double> %v48, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v51 = fadd double 0x0000000000000000, %v30
  %v52 = fadd double 0x0000000000000000, %v51
  %v53 = mul i64 %v24, 320
  %v54 = getelementptr i8, ptr %v16, i64 %v53
  %v56 = mul i64 %v24, 640
  %v58 = getelementptr i8, ptr %v12, i64 %v56
  %v139 = insertelement <1 x double> poison, double %v52, i32 0
  %v140 = shufflevector <1 x double> %v139, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b32
b32:
  %v34 = load i64, ptr %v31
  %v35 = icmp sge i64 %v34, 3
  br i1 %v35, label %b33, label %b36
b36:
  %v38 = mul i64 %v34, 16
  %v39 = add i64 %v38, 16
  %v40 = icmp sle i64 %v39, 40
  br i1 %v40, label %b41, label %b42
b41:
  %v43 = mul i64 %v34, 128
  %v44 = getelementptr i8, ptr %v4, i64 %v43
  %v45 = load <16 x double>, ptr %v44, align 1
  %v50 = fadd <16 x double> %v45, %v49
  %v55 = getelementptr i8, ptr %v54, i64 %v43
  store <16 x i64> splat (i64 0), ptr %v55, align 1
  %v57 = mul i64 %v34, 256
  %v59 = getelementptr i8, ptr %v58, i64 %v57
  %v60 = load <32 x double>, ptr %v59, align 1
  %v61 = shufflevector <32 x double> %v60, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v62 = getelementptr i8, ptr %v59, i64 8
  %v63 = getelementptr i8, ptr %v62, i64 -8
  %v64 = load <32 x double>, ptr %v63, align 1
  %v65 = shufflevector <32 x double> %v64, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  store i64 0, ptr %v75
  store <16 x double> %v61, ptr %v76
  store <16 x double> %v65, ptr %v77
  store <16 x i1> splat (i1 1), ptr %v78
  store <16 x i1> splat (i1 0), ptr %v79
  store <16 x i64> splat (i64 0), ptr %v80
  store <16 x double> splat (double 0x0000000000000000), ptr %v81
  store <16 x double> splat (double 0x0000000000000000), ptr %v82
  store i64 0, ptr %v83
  br label %b84
b84:
  %v86 = load i64, ptr %v83
  %v87 = icmp sge i64 %v86, 20
  br i1 %v87, label %b85, label %b88
b88:
  %v89 = load i64, ptr %v75
  %v90 = load <16 x double>, ptr %v76
  %v91 = load <16 x double>, ptr %v77
  %v92 = load <16 x i1>, ptr %v78
  %v93 = load <16 x i1>, ptr %v79
  %v94 = load <16 x i64>, ptr %v80
  %v95 = load <16 x double>, ptr %v81
  %v96 = load <16 x double>, ptr %v82
  %v98 = bitcast <16 x i1> %v92 to i16
  %v99 = icmp ne i16 %v98, 0
  br i1 %v99, label %b100, label %b101
b100:
  br label %b97
b102:
  br label %b101
b101:
  store i64 %v89, ptr %v67
  store <16 x double> %v90, ptr %v68
  store <16 x double> %v91, ptr %v69
  store <16 x i1> %v92, ptr %v70
  store <16 x i1> %v93, ptr %v71
  store <16 x i64> %v94, ptr %v72
  store <16 x double> %v95, ptr %v73
  store <16 x double> %v96, ptr %v74
  br label %b66
b103:
  br label %b97
b97:
  %v104 = fmul <16 x double> %v90, %v90
  %v105 = fmul <16 x double> %v91, %v91
  %v106 = fadd <16 x double> %v104, %v105
  %v107 = fsub <16 x double> %v106, splat (double 0x4010000000000000)
  %v108 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v107)
  %v109 = fcmp ogt <16 x double> %v108, splat (double 0x3D40000000000000)
  %v110 = xor <16 x i1> %v109, splat (i1 -1)
  %v111 = fcmp olt <16 x double> %v106, splat (double 0x4010000000000000)
  store <16 x i1> %v111, ptr %v112
  %v113 = bitcast <16 x i1> %v110 to i16
  %v114 = icmp ne i16 %v113, 0
  br i1 %v114, label %b115, label %b116, !prof !0
b115:
  store <16 x double> %v90, ptr %v118, align 1
  store <16 x double> %v105, ptr %v119, align 1
  store <16 x double> %v91, ptr %v120, align 1
  call void @cold0(i64 16, ptr %v117, ptr %v118, ptr %v119, ptr %v120)
  %v121 = load <16 x i8>, ptr %v117, align 1
  %v122 = trunc <16 x i8> %v121 to <16 x i1>
  %v123 = select <16 x i1> %v110, <16 x i1> %v122, <16 x i1> %v111
  store <16 x i1> %v123, ptr %v112
  br label %b116
b116:
  %v124 = load <16 x i1>, ptr %v112
  %v125 = and <16 x i1> %v92, %v124
  %v126 = xor <16 x i1> %v124, splat (i1 -1)
  %v127 = and <16 x i1> %v92, %v126
  %v128 = or <16 x i1> %v127, %v93
  %v129 = insertelement <1 x i64> poison, i64 %v89, i32 0
  %v130 = shufflevector <1 x i64> %v129, <1 x i64> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v131 = select <16 x i1> %v127, <16 x i64> %v130, <16 x i64> %v94
  %v132 = select <16 x i1> %v127, <16 x double> %v90, <16 x double> %v95
  %v133 = select <16 x i1> %v127, <16 x double> %v91, <16 x double> %v96
  %v134 = fsub <16 x double> %v104, %v105
  %v135 = fadd <16 x double> %v134, %v50
  %v136 = fmul <16 x double> %v90, %v91
  %v137 = fmul <16 x double> %v91, %v90
  %v138 = fadd <16 x double> %v136, %v137
  %v141 = fadd <16 x double> %v138, %v140
  %v142 = add i64 %v86, 1
  store i64 %v142, ptr %v75
  %v143 = select <16 x i1> %v92, <16 x double> %v135, <16 x double> %v90
  store <16 x double> %v143, ptr %v76
  %v144 = select <16 x i1> %v92, <16 x double> %v141, <16 x double> %v91
  store <16 x double> %v144, ptr %v77
  store <16 x i1> %v125, ptr %v78
  store <16 x i1> %v128, ptr %v79
  store <16 x i64> %v131, ptr %v80
  store <16 x double> %v132, ptr %v81
  store <16 x double> %v133, ptr %v82
  %v145 = add nsw i64 %v86, 1
  store i64 %v145, ptr %v83
  br label %b84
b85:
  %v146 = load i64, ptr %v75
  %v147 = load <16 x double>, ptr %v76
  %v148 = load <16 x double>, ptr %v77
  %v149 = load <16 x i1>, ptr %v78
  %v150 = load <16 x i1>, ptr %v79
  %v151 = load <16 x i64>, ptr %v80
  %v152 = load <16 x double>, ptr %v81
  %v153 = load <16 x double>, ptr %v82
  store i64 %v146, ptr %v67
  store <16 x double> %v147, ptr %v68
  store <16 x double> %v148, ptr %v69
  store <16 x i1> %v149, ptr %v70
  store <16 x i1> %v150, ptr %v71
  store <16 x i64> %v151, ptr %v72
  store <16 x double> %v152, ptr %v73
  store <16 x double> %v153, ptr %v74
  br label %b66
b66:
  %v154 = load i64, ptr %v67
  %v155 = load <16 x double>, ptr %v68
  %v156 = load <16 x double>, ptr %v69
  %v157 = load <16 x i1>, ptr %v70
  %v158 = load <16 x i1>, ptr %v71
  %v159 = load <16 x i64>, ptr %v72
  %v160 = load <16 x double>, ptr %v73
  %v161 = load <16 x double>, ptr %v74
  %v162 = select <16 x i1> %v158, <16 x i64> %v159, <16 x i64> splat (i64 20)
  %v163 = select <16 x i1> %v158, <16 x double> %v160, <16 x double> %v155
  %v164 = select <16 x i1> %v158, <16 x double> %v161, <16 x double> %v156
  store <16 x i64> %v162, ptr %v55, align 1
  %v165 = shufflevector <16 x double> %v163, <16 x double> %v164, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v166 = shufflevector <32 x double> %v165, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  store <32 x double> %v166, ptr %v59, align 1
  br label %b37
b167:
  br label %b42
b42:
  %v169 = mul i64 %v38, -1
  %v170 = add i64 %v169, 40
  %v171 = call i64 @llvm.smin.i64(i64 16, i64 %v170)
  %v172 = trunc i64 %v171 to i32
  %v173 = insertelement <1 x i32> poison, i32 %v172, i32 0
  %v174 = shufflevector <1 x i32> %v173, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v175 = icmp slt <16 x i32> %v168, %v174
  %v176 = mul i64 %v38, 8
  %v177 = getelementptr i8, ptr %v4, i64 %v176
  %v178 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v177, i32 1, <16 x i1> %v175, <16 x double> zeroinitializer)
  %v179 = fadd <16 x double> %v178, %v49
  %v180 = getelementptr i8, ptr %v54, i64 %v176
  call void @llvm.masked.store.v16i64.p0(<16 x i64> splat (i64 0), ptr %v180, i32 1, <16 x i1> %v175)
  %v181 = mul i64 %v38, 16
  %v182 = getelementptr i8, ptr %v58, i64 %v181
  %v183 = shufflevector <16 x i1> %v175, <16 x i1> poison, <32 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7, i32 8, i32 8, i32 9, i32 9, i32 10, i32 10, i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14, i32 14, i32 15, i32 15>
  %v184 = call <32 x double> @llvm.masked.load.v32f64.p0(ptr %v182, i32 1, <32 x i1> %v183, <32 x double> zeroinitializer)
  %v185 = shufflevector <32 x double> %v184, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v186 = getelementptr i8, ptr %v182, i64 8
  %v187 = getelementptr i8, ptr %v186, i64 -8
  %v188 = call <32 x double> @llvm.masked.load.v32f64.p0(ptr %v187, i32 1, <32 x i1> %v183, <32 x double> zeroinitializer)
  %v189 = shufflevector <32 x double> %v188, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  store i64 0, ptr %v199
  store <16 x double> %v185, ptr %v200
  store <16 x double> %v189, ptr %v201
  store <16 x i1> %v175, ptr %v202
  store <16 x i1> splat (i1 0), ptr %v203
  store <16 x i64> splat (i64 0), ptr %v204
  store <16 x double> splat (double 0x0000000000000000), ptr %v205
  store <16 x double> splat (double 0x0000000000000000), ptr %v206
  store i64 0, ptr %v207
  br label %b208
b208:
  %v210 = load i64, ptr %v207
  %v211 = icmp sge i64 %v210, 20
  br i1 %v211, label %b209, label %b212
b212:
  %v213 = load i64, ptr %v199
  %v214 = load <16 x double>, ptr %v200
  %v215 = load <16 x double>, ptr %v201
  %v216 = load <16 x i1>, ptr %v202
  %v217 = load <16 x i1>, ptr %v203
  %v218 = load <16 x i64>, ptr %v204
  %v219 = load <16 x double>, ptr %v205
  %v220 = load <16 x double>, ptr %v206
  %v222 = bitcast <16 x i1> %v216 to i16
  %v223 = icmp ne i16 %v222, 0
  br i1 %v223, label %b224, label %b225
b224:
  br label %b221
b226:
  br label %b225
b225:
  store i64 %v213, ptr %v191
  store <16 x double> %v214, ptr %v192
  store <16 x double> %v215, ptr %v193
  store <16 x i1> %v216, ptr %v194
  store <16 x i1> %v217, ptr %v195
  store <16 x i64> %v218, ptr %v196
  store <16 x double> %v219, ptr %v197
  store <16 x double> %v220, ptr %v198
  br label %b190
b227:
  br label %b221
b221:
  %v228 = fmul <16 x double> %v214, %v214
  %v229 = fmul <16 x double> %v215, %v215
  %v230 = fadd <16 x double> %v228, %v229
  %v231 = fsub <16 x double> %v230, splat (double 0x4010000000000000)
  %v232 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v231)
  %v233 = fcmp ogt <16 x double> %v232, splat (double 0x3D40000000000000)
  %v234 = xor <16 x i1> %v233, splat (i1 -1)
  %v235 = fcmp olt <16 x double> %v230, splat (double 0x4010000000000000)
  store <16 x i1> %v235, ptr %v236
  %v237 = bitcast <16 x i1> %v234 to i16
  %v238 = icmp ne i16 %v237, 0
  br i1 %v238, label %b239, label %b240, !prof !0
b239:
  store <16 x double> %v214, ptr %v242, align 1
  store <16 x double> %v229, ptr %v243, align 1
  store <16 x double> %v215, ptr %v244, align 1
  call void @cold0(i64 16, ptr %v241, ptr %v242, ptr %v243, ptr %v244)
  %v245 = load <16 x i8>, ptr %v241, align 1
  %v246 = trunc <16 x i8> %v245 to <16 x i1>
  %v247 = select <16 x i1> %v234, <16 x i1> %v246, <16 x i1> %v235
  store <16 x i1> %v247, ptr %v236
  br label %b240
b240:
  %v248 = load <16 x i1>, ptr %v236
  %v249 = and <16 x i1> %v216, %v248
  %v250 = xor <16 x i1> %v248, splat (i1 -1)
  %v251 = and <16 x i1> %v216, %v250
  %v252 = or <16 x i1> %v251, %v217
  %v253 = insertelement <1 x i64> poison, i64 %v213, i32 0
  %v254 = shufflevector <1 x i64> %v253, <1 x i64> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v255 = select <16 x i1> %v251, <16 x i64> %v254, <16 x i64> %v218
  %v256 = select <16 x i1> %v251, <16 x double> %v214, <16 x double> %v219
  %v257 = select <16 x i1> %v251, <16 x double> %v215, <16 x double> %v220
  %v258 = fsub <16 x double> %v228, %v229
  %v259 = fadd <16 x double> %v258, %v179
  %v260 = fmul <16 x double> %v214, %v215
  %v261 = fmul <16 x double> %v215, %v214
  %v262 = fadd <16 x double> %v260, %v261
  %v263 = fadd <16 x double> %v262, %v140
  %v264 = add i64 %v210, 1
  store i64 %v264, ptr %v199
  %v265 = select <16 x i1> %v216, <16 x double> %v259, <16 x double> %v214
  store <16 x double> %v265, ptr %v200
  %v266 = select <16 x i1> %v216, <16 x double> %v263, <16 x double> %v215
  store <16 x double> %v266, ptr %v201
  store <16 x i1> %v249, ptr %v202
  store <16 x i1> %v252, ptr %v203
  store <16 x i64> %v255, ptr %v204
  store <16 x double> %v256, ptr %v205
  store <16 x double> %v257, ptr %v206
  %v267 = add nsw i64 %v210, 1
  store i64 %v267, ptr %v207
  br label %b208
b209:
  %v268 = load i64, ptr %v199
  %v269 = load <16 x double>, ptr %v200
  %v270 = load <16 x double>, ptr %v201
  %v271 = load <16 x i1>, ptr %v202
  %v272 = load <16 x i1>, ptr %v203
  %v273 = load <16 x i64>, ptr %v204
  %v274 = load <16 x double>, ptr %v205
  %v275 = load <16 x double>, ptr %v206
  store i64 %v268, ptr %v191
  store <16 x double> %v269, ptr %v192
  store <16 x double> %v270, ptr %v193
  store <16 x i1> %v271, ptr %v194
  store <16 x i1> %v272, ptr %v195
  store <16 x i64> %v273, ptr %v196
  store <16 x double> %v274, ptr %v197
  store <16 x double> %v275, ptr %v198
  br label %b190
b190:
  %v276 = load i64, ptr %v191
  %v277 = load <16 x double>, ptr %v192
  %v278 = load <16 x double>, ptr %v193
  %v279 = load <16 x i1>, ptr %v194
  %v280 = load <16 x i1>, ptr %v195
  %v281 = load <16 x i64>, ptr %v196
  %v282 = load <16 x double>, ptr %v197
  %v283 = load <16 x double>, ptr %v198
  %v284 = select <16 x i1> %v280, <16 x i64> %v281, <16 x i64> splat (i64 20)
  %v285 = select <16 x i1> %v280, <16 x double> %v282, <16 x double> %v277
  %v286 = select <16 x i1> %v280, <16 x double> %v283, <16 x double> %v278
  call void @llvm.masked.store.v16i64.p0(<16 x i64> %v284, ptr %v180, i32 1, <16 x i1> %v175)
  %v287 = shufflevector <16 x double> %v285, <16 x double> %v286, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v288 = shufflevector <32 x double> %v287, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  call void @llvm.masked.store.v32f64.p0(<32 x double> %v288, ptr %v182, i32 1, <32 x i1> %v183)
  br label %b37
b37:
  %v289 = add nsw i64 %v34, 1
  store i64 %v289, ptr %v31
  br label %b32
b33:
  %v290 = add nsw i64 %v24, 1
  store i64 %v290, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v291 = load i64, ptr %v0
  ret i64 %v291
b292:
  unreachable
}
define internal void @cold0(i64 %a0, ptr %a1, ptr %a2, ptr %a3, ptr %a4) noinline #0 {
  %v0 = alloca i64
  %v24 = alloca <8 x double>
  store i64 0, ptr %v0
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
  %v11 = getelementptr i8, ptr %a4, i64 %v6
  %v12 = load <8 x double>, ptr %v11, align 1
  %v13 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v8, <8 x double> %v8, <8 x double> %v10)
  %v14 = fcmp olt <8 x double> %v13, splat (double 0x7E70000000000000)
  %v15 = fcmp ogt <8 x double> %v13, splat (double 0x07B0000000000000)
  %v16 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v8)
  %v17 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v12)
  %v18 = fadd <8 x double> %v16, %v17
  %v19 = fcmp oeq <8 x double> %v18, splat (double 0x0000000000000000)
  %v20 = or <8 x i1> %v15, %v19
  %v21 = and <8 x i1> %v14, %v20
  %v22 = xor <8 x i1> %v21, splat (i1 -1)
  %v23 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v13)
  store <8 x double> %v23, ptr %v24
  %v25 = bitcast <8 x i1> %v22 to i8
  %v26 = icmp ne i8 %v25, 0
  br i1 %v26, label %b27, label %b28, !prof !0
b27:
  %v29 = fcmp oeq <8 x double> %v16, splat (double 0x7FF0000000000000)
  %v30 = fcmp oeq <8 x double> %v17, splat (double 0x7FF0000000000000)
  %v31 = or <8 x i1> %v29, %v30
  %v32 = fcmp ogt <8 x double> %v16, %v17
  %v33 = select <8 x i1> %v32, <8 x double> %v16, <8 x double> %v17
  %v34 = fcmp ogt <8 x double> %v33, splat (double 0x5F30000000000000)
  %v35 = fcmp olt <8 x double> %v33, splat (double 0x26F0000000000000)
  %v36 = select <8 x i1> %v35, <8 x double> splat (double 0x6BB0000000000000), <8 x double> splat (double 0x3FF0000000000000)
  %v37 = select <8 x i1> %v34, <8 x double> splat (double 0x1A70000000000000), <8 x double> %v36
  %v38 = fmul <8 x double> %v33, %v37
  %v39 = select <8 x i1> %v32, <8 x double> %v17, <8 x double> %v16
  %v40 = fmul <8 x double> %v39, %v37
  %v41 = fmul <8 x double> %v40, %v40
  %v42 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v38, <8 x double> %v38, <8 x double> %v41)
  %v43 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v42)
  %v44 = select <8 x i1> %v35, <8 x double> splat (double 0x1430000000000000), <8 x double> splat (double 0x3FF0000000000000)
  %v45 = select <8 x i1> %v34, <8 x double> splat (double 0x6570000000000000), <8 x double> %v44
  %v46 = fmul <8 x double> %v43, %v45
  %v47 = select <8 x i1> %v31, <8 x double> splat (double 0x7FF0000000000000), <8 x double> %v46
  %v48 = select <8 x i1> %v22, <8 x double> %v47, <8 x double> %v23
  store <8 x double> %v48, ptr %v24
  br label %b28
b28:
  %v49 = load <8 x double>, ptr %v24
  %v50 = fcmp olt <8 x double> %v49, splat (double 0x4000000000000000)
  %v51 = getelementptr i8, ptr %a1, i64 %v3
  %v52 = zext <8 x i1> %v50 to <8 x i8>
  store <8 x i8> %v52, ptr %v51, align 1
  %v53 = add nsw i64 %v3, 8
  store i64 %v53, ptr %v0
  br label %b1
b2:
  ret void
b54:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
