declare double @llvm.fabs.f64(double)
declare i1 @thalweg_claim(i64, i64)
declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i64 @thalweg_poll(i64)
declare <16 x double> @llvm.sqrt.v16f64(<16 x double>)
declare <16 x double> @llvm.fma.v16f64(<16 x double>, <16 x double>, <16 x double>)
declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v73 = alloca i1
  %v103 = alloca i64
  store i64 0, ptr %v103
  %v115 = alloca i64
  store i64 0, ptr %v115
  %v137 = alloca [13 x i64], align 64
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
  %v34 = getelementptr i8, ptr %v3, i64 152
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v35 to ptr
  %v37 = getelementptr i8, ptr %v3, i64 144
  %v38 = load i64, ptr %v37
  %v39 = add i64 %a0, 144
  %v40 = inttoptr i64 %v39 to ptr
  %v41 = getelementptr i8, ptr %v40, i64 16
  %v42 = load i64, ptr %v41
  %v43 = getelementptr i8, ptr %v40, i64 24
  %v44 = load i64, ptr %v43
  %v45 = inttoptr i64 %v42 to ptr
  %v46 = load i64, ptr %v45
  %v47 = inttoptr i64 %v44 to ptr
  %v48 = load i64, ptr %v47
  %v49 = getelementptr i8, ptr %v3, i64 176
  %v50 = load double, ptr %v49
  %v51 = getelementptr i8, ptr %v3, i64 184
  %v52 = load double, ptr %v51
  %v53 = icmp eq i64 %v16, 4000
  %v54 = and i1 true, %v53
  %v55 = icmp eq i64 %v18, 8
  %v56 = icmp slt i64 4000, 2
  %v57 = or i1 %v55, %v56
  %v58 = icmp eq i64 4000, 0
  %v59 = or i1 %v57, %v58
  %v60 = and i1 %v54, %v59
  %v61 = icmp eq i64 %v31, 4000
  %v62 = and i1 %v60, %v61
  %v63 = icmp eq i64 %v33, 8
  %v64 = or i1 %v63, %v56
  %v65 = or i1 %v64, %v58
  %v66 = and i1 %v62, %v65
  %v67 = icmp eq i64 %v46, 4000
  %v68 = and i1 %v66, %v67
  %v69 = icmp eq i64 %v48, 8
  %v70 = or i1 %v69, %v56
  %v71 = or i1 %v70, %v58
  %v72 = and i1 %v68, %v71
  store i1 %v72, ptr %v73
  %v74 = load i1, ptr %v73
  %v75 = xor i1 %v74, -1
  br i1 %v75, label %b76, label %b77, !prof !0
b76:
  ret i64 -1
b78:
  br label %b77
b77:
  %v79 = fmul double %v52, %v52
  %v80 = call double @llvm.fabs.f64(double %v79)
  %v81 = fcmp oeq double %v80, 0x7FF0000000000000
  %v82 = call double @llvm.fabs.f64(double %v52)
  %v83 = fcmp olt double %v82, 0x7FF0000000000000
  %v84 = and i1 %v81, %v83
  %v85 = xor i1 %v84, -1
  %v86 = xor i1 %v85, -1
  br i1 %v86, label %b87, label %b88, !prof !0
b87:
  %v89 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v89, label %b90, label %b91
b90:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b91
b91:
  store i64 -5, ptr %v0
  br label %b2
b92:
  br label %b88
b88:
  %v93 = fmul double 0x3FE0000000000000, %v79
  %v94 = fadd double %v50, %v93
  %v95 = fneg double %v50
  %v96 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 4000)
  %v97 = extractvalue {i64, i1} %v96, 0
  %v98 = extractvalue {i64, i1} %v96, 1
  %v99 = xor i1 %v98, -1
  %v100 = icmp sge i64 4000, 0
  %v101 = and i1 %v99, %v100
  %v102 = and i1 true, %v101
  %v104 = select i1 %v102, i64 %v97, i64 -1
  %v105 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v103, i64 %v104, ptr null)
  %v106 = icmp eq i64 %v105, 0
  br i1 %v106, label %b107, label %b108, !prof !0
b107:
  %v109 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v109, label %b110, label %b111
b110:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b111
b111:
  store i64 -3, ptr %v0
  br label %b2
b112:
  br label %b108
b108:
  %v113 = inttoptr i64 %v105 to ptr
  %v114 = getelementptr i8, ptr %v113, i64 64
  %v116 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v115, i64 %v104, ptr null)
  %v117 = icmp eq i64 %v116, 0
  br i1 %v117, label %b118, label %b119, !prof !0
b118:
  %v120 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v120, label %b121, label %b122
b121:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b122
b122:
  store i64 -3, ptr %v0
  br label %b2
b123:
  br label %b119
b119:
  %v124 = inttoptr i64 %v116 to ptr
  %v125 = getelementptr i8, ptr %v124, i64 64
  %v126 = load i64, ptr %v1
  %v127 = sub i64 %v126, 201750
  store i64 %v127, ptr %v1
  %v128 = load i64, ptr %v1
  %v129 = icmp slt i64 %v128, 0
  br i1 %v129, label %b130, label %b131, !prof !0
b130:
  store i64 524288, ptr %v1
  %v132 = call i64 @thalweg_poll(i64 %a0)
  %v133 = icmp slt i64 %v132, 0
  br i1 %v133, label %b134, label %b135
b134:
  store i64 %v132, ptr %v0
  br label %b2
b136:
  br label %b135
b135:
  br label %b131
b131:
  store ptr %v6, ptr %v137
  %v138 = getelementptr i8, ptr %v137, i64 8
  store i64 %v8, ptr %v138
  %v139 = getelementptr i8, ptr %v137, i64 16
  store ptr %v21, ptr %v139
  %v140 = getelementptr i8, ptr %v137, i64 24
  store i64 %v23, ptr %v140
  %v141 = getelementptr i8, ptr %v137, i64 32
  store ptr %v36, ptr %v141
  %v142 = getelementptr i8, ptr %v137, i64 40
  store i64 %v38, ptr %v142
  %v143 = getelementptr i8, ptr %v137, i64 48
  store double %v52, ptr %v143
  %v144 = getelementptr i8, ptr %v137, i64 56
  store ptr %v114, ptr %v144
  %v145 = getelementptr i8, ptr %v137, i64 64
  store i64 %v105, ptr %v145
  %v146 = getelementptr i8, ptr %v137, i64 72
  store ptr %v125, ptr %v146
  %v147 = getelementptr i8, ptr %v137, i64 80
  store i64 %v116, ptr %v147
  %v148 = getelementptr i8, ptr %v137, i64 88
  store double %v94, ptr %v148
  %v149 = getelementptr i8, ptr %v137, i64 96
  store double %v95, ptr %v149
  %v150 = ptrtoint ptr %v137 to i64
  %v151 = icmp sgt i64 250, 0
  br i1 %v151, label %b152, label %b153
b152:
  %v154 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line17 to i64), i64 %v150, i64 %a0, i64 250, i64 201750, i64 1)
  %v155 = icmp ne i64 %v154, 0
  br i1 %v155, label %b156, label %b157, !prof !0
b156:
  store i64 %v154, ptr %v0
  br label %b2
b158:
  br label %b157
b157:
  br label %b153
b153:
  call void @thalweg_retain(i64 %v105)
  %v159 = getelementptr i8, ptr %v3, i64 192
  store i64 %v105, ptr %v159
  %v160 = getelementptr i8, ptr %v3, i64 200
  store ptr %v114, ptr %v160
  %v161 = getelementptr i8, ptr %v3, i64 208
  store i64 4000, ptr %v161
  %v162 = getelementptr i8, ptr %v3, i64 216
  store i64 8, ptr %v162
  call void @thalweg_retain(i64 %v116)
  %v163 = getelementptr i8, ptr %v3, i64 224
  store i64 %v116, ptr %v163
  %v164 = getelementptr i8, ptr %v3, i64 232
  store ptr %v125, ptr %v164
  %v165 = getelementptr i8, ptr %v3, i64 240
  store i64 4000, ptr %v165
  %v166 = getelementptr i8, ptr %v3, i64 248
  store i64 8, ptr %v166
  store i64 0, ptr %v0
  br label %b2
b167:
  br label %b2
b2:
  %v168 = load i64, ptr %v103
  %v169 = icmp ne i64 %v168, 0
  br i1 %v169, label %b170, label %b171
b170:
  call void @thalweg_release(i64 %v168)
  br label %b171
b171:
  %v172 = load i64, ptr %v115
  %v173 = icmp ne i64 %v172, 0
  br i1 %v173, label %b174, label %b175
b174:
  call void @thalweg_release(i64 %v172)
  br label %b175
b175:
  %v176 = load i64, ptr %v0
  ret i64 %v176
b177:
  unreachable
}
define internal i64 @task1_line17(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v31 = alloca i64
  %v53 = alloca <16 x i64>
  %v90 = alloca <16 x double>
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
  %v16 = load double, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load ptr, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load ptr, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 88
  %v26 = load double, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 96
  %v28 = load double, ptr %v27
  %v29 = add i64 0, %a2
  %v30 = add i64 0, %a3
  store i64 %v29, ptr %v31
  %v41 = insertelement <1 x double> poison, double %v16, i32 0
  %v42 = shufflevector <1 x double> %v41, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v66 = icmp ugt <16 x i64> splat (i64 52), splat (i64 63)
  %v103 = insertelement <1 x double> poison, double %v26, i32 0
  %v104 = shufflevector <1 x double> %v103, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v108 = insertelement <1 x double> poison, double %v28, i32 0
  %v109 = shufflevector <1 x double> %v108, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b32
b32:
  %v34 = load i64, ptr %v31
  %v35 = icmp sge i64 %v34, %v30
  br i1 %v35, label %b33, label %b36
b36:
  %v37 = sub i64 %v34, 0
  %v38 = mul i64 %v34, 128
  %v39 = getelementptr i8, ptr %v12, i64 %v38
  %v40 = load <16 x double>, ptr %v39, align 1
  %v43 = call <16 x double> @llvm.sqrt.v16f64(<16 x double> %v40)
  %v44 = fmul <16 x double> %v42, %v43
  %v45 = getelementptr i8, ptr %v4, i64 %v38
  %v46 = load <16 x double>, ptr %v45, align 1
  %v47 = getelementptr i8, ptr %v8, i64 %v38
  %v48 = load <16 x double>, ptr %v47, align 1
  %v49 = fdiv <16 x double> %v46, %v48
  %v50 = bitcast <16 x double> %v49 to <16 x i64>
  %v51 = add <16 x i64> %v50, splat (i64 4503599627370496)
  %v52 = icmp slt <16 x i64> %v51, splat (i64 9007199254740992)
  store <16 x i64> %v50, ptr %v53
  %v54 = bitcast <16 x i1> %v52 to i16
  %v55 = icmp ne i16 %v54, 0
  br i1 %v55, label %b56, label %b57, !prof !0
b56:
  %v58 = fcmp olt <16 x double> %v49, splat (double 0x3FF0000000000000)
  %v59 = fmul <16 x double> %v49, splat (double 0x4330000000000000)
  %v60 = bitcast <16 x double> %v59 to <16 x i64>
  %v61 = sub <16 x i64> %v60, splat (i64 234187180623265792)
  %v62 = select <16 x i1> %v58, <16 x i64> %v61, <16 x i64> %v50
  %v63 = select <16 x i1> %v52, <16 x i64> %v62, <16 x i64> %v50
  store <16 x i64> %v63, ptr %v53
  br label %b57
b57:
  %v64 = load <16 x i64>, ptr %v53
  %v65 = sub <16 x i64> %v64, splat (i64 4604544271217802189)
  %v67 = lshr <16 x i64> %v65, splat (i64 52)
  %v68 = select <16 x i1> %v66, <16 x i64> splat (i64 0), <16 x i64> %v67
  %v69 = xor <16 x i64> %v68, splat (i64 4841369599423285248)
  %v70 = bitcast <16 x i64> %v69 to <16 x double>
  %v71 = fsub <16 x double> %v70, splat (double 0x4330000000000800)
  %v72 = and <16 x i64> %v65, splat (i64 -4503599627370496)
  %v73 = sub <16 x i64> %v64, %v72
  %v74 = bitcast <16 x i64> %v73 to <16 x double>
  %v75 = fsub <16 x double> %v74, splat (double 0x3FF0000000000000)
  %v76 = fadd <16 x double> %v75, splat (double 0x4000000000000000)
  %v77 = fdiv <16 x double> %v75, %v76
  %v78 = fmul <16 x double> %v77, %v77
  %v79 = fmul <16 x double> %v78, %v78
  %v80 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3FC39A201453D7DF), <16 x double> %v79, <16 x double> splat (double 0x3FCC71C5218C071F))
  %v81 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v80, <16 x double> %v79, <16 x double> splat (double 0x3FD999999997FF57))
  %v82 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3FC2F02C80DDDA01), <16 x double> %v79, <16 x double> splat (double 0x3FC74663BFB0ABDF))
  %v83 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v82, <16 x double> %v79, <16 x double> splat (double 0x3FD24924941DC7CB))
  %v84 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v83, <16 x double> %v79, <16 x double> splat (double 0x3FE5555555555592))
  %v85 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v81, <16 x double> %v78, <16 x double> %v84)
  %v86 = fneg <16 x double> %v75
  %v87 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v78, <16 x double> %v85, <16 x double> %v86)
  %v88 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v77, <16 x double> %v87, <16 x double> %v75)
  %v89 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v71, <16 x double> splat (double 0x3FE62E42FEFA39EF), <16 x double> %v88)
  store <16 x double> %v89, ptr %v90
  br i1 %v55, label %b91, label %b92, !prof !0
b91:
  %v93 = fcmp ogt <16 x double> %v49, splat (double 0x0000000000000000)
  %v94 = fcmp olt <16 x double> %v49, splat (double 0x7FF0000000000000)
  %v95 = and <16 x i1> %v93, %v94
  %v96 = fcmp oeq <16 x double> %v49, splat (double 0x0000000000000000)
  %v97 = fcmp olt <16 x double> %v49, splat (double 0x0000000000000000)
  %v98 = select <16 x i1> %v97, <16 x double> splat (double 0x7FF8000000000000), <16 x double> %v49
  %v99 = select <16 x i1> %v96, <16 x double> splat (double 0xFFF0000000000000), <16 x double> %v98
  %v100 = select <16 x i1> %v95, <16 x double> %v89, <16 x double> %v99
  %v101 = select <16 x i1> %v52, <16 x double> %v100, <16 x double> %v89
  store <16 x double> %v101, ptr %v90
  br label %b92
b92:
  %v102 = load <16 x double>, ptr %v90
  %v105 = fmul <16 x double> %v104, %v40
  %v106 = fadd <16 x double> %v102, %v105
  %v107 = fdiv <16 x double> %v106, %v44
  %v110 = fmul <16 x double> %v109, %v40
  %v111 = fcmp olt <16 x double> %v110, splat (double 0xC096280000000000)
  %v112 = select <16 x i1> %v111, <16 x double> splat (double 0xC096280000000000), <16 x double> %v110
  %v113 = fcmp ogt <16 x double> %v112, splat (double 0x4086300000000000)
  %v114 = select <16 x i1> %v113, <16 x double> splat (double 0x4086300000000000), <16 x double> %v112
  %v115 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v114, <16 x double> splat (double 0x3FE71547652B82FE), <16 x double> splat (double 0x43380000000003FF))
  %v116 = fsub <16 x double> %v115, splat (double 0x43380000000003FF)
  %v117 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v116, <16 x double> splat (double 0xBFF62E42FEFA39EF), <16 x double> %v114)
  %v118 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v116, <16 x double> splat (double 0xBC8ABC9E3B39803F), <16 x double> %v117)
  %v119 = fmul <16 x double> %v118, %v118
  %v120 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3DE5E72552A459DD), <16 x double> %v119, <16 x double> splat (double 0x3E5AE712307C1C24))
  %v121 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v120, <16 x double> %v119, <16 x double> splat (double 0x3EC71DE2A1462B54))
  %v122 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v121, <16 x double> %v119, <16 x double> splat (double 0x3F2A01A01B2208CA))
  %v123 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v122, <16 x double> %v119, <16 x double> splat (double 0x3F8111111110831A))
  %v124 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v123, <16 x double> %v119, <16 x double> splat (double 0x3FC55555555555B6))
  %v125 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3E2217A6A10B5B26), <16 x double> %v119, <16 x double> splat (double 0x3E927E1CA8496182))
  %v126 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v125, <16 x double> %v119, <16 x double> splat (double 0x3EFA01A05810896D))
  %v127 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v126, <16 x double> %v119, <16 x double> splat (double 0x3F56C16C169C0C4F))
  %v128 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v127, <16 x double> %v119, <16 x double> splat (double 0x3FA5555555556947))
  %v129 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v128, <16 x double> %v119, <16 x double> splat (double 0x3FDFFFFFFFFFFFF3))
  %v130 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v124, <16 x double> %v118, <16 x double> %v129)
  %v131 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v130, <16 x double> %v118, <16 x double> splat (double 0x3FF0000000000000))
  %v132 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v131, <16 x double> %v118, <16 x double> splat (double 0x3FF0000000000000))
  %v133 = bitcast <16 x double> %v115 to <16 x i64>
  %v134 = shl <16 x i64> %v133, splat (i64 52)
  %v135 = select <16 x i1> %v66, <16 x i64> splat (i64 0), <16 x i64> %v134
  %v136 = bitcast <16 x i64> %v135 to <16 x double>
  %v137 = fmul <16 x double> %v132, %v136
  %v138 = fmul <16 x double> %v137, %v136
  %v139 = fmul <16 x double> %v48, %v138
  %v140 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v107)
  %v141 = fmul <16 x double> splat (double 0x3FCDA6711871100E), %v140
  %v142 = fadd <16 x double> splat (double 0x3FF0000000000000), %v141
  %v143 = fdiv <16 x double> splat (double 0x3FF0000000000000), %v142
  %v144 = fmul <16 x double> splat (double 0xBFE0000000000000), %v107
  %v145 = fmul <16 x double> %v144, %v107
  %v146 = fcmp olt <16 x double> %v145, splat (double 0xC096280000000000)
  %v147 = select <16 x i1> %v146, <16 x double> splat (double 0xC096280000000000), <16 x double> %v145
  %v148 = fcmp ogt <16 x double> %v147, splat (double 0x4086300000000000)
  %v149 = select <16 x i1> %v148, <16 x double> splat (double 0x4086300000000000), <16 x double> %v147
  %v150 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v149, <16 x double> splat (double 0x3FE71547652B82FE), <16 x double> splat (double 0x43380000000003FF))
  %v151 = fsub <16 x double> %v150, splat (double 0x43380000000003FF)
  %v152 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v151, <16 x double> splat (double 0xBFF62E42FEFA39EF), <16 x double> %v149)
  %v153 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v151, <16 x double> splat (double 0xBC8ABC9E3B39803F), <16 x double> %v152)
  %v154 = fmul <16 x double> %v153, %v153
  %v155 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3DE5E72552A459DD), <16 x double> %v154, <16 x double> splat (double 0x3E5AE712307C1C24))
  %v156 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v155, <16 x double> %v154, <16 x double> splat (double 0x3EC71DE2A1462B54))
  %v157 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v156, <16 x double> %v154, <16 x double> splat (double 0x3F2A01A01B2208CA))
  %v158 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v157, <16 x double> %v154, <16 x double> splat (double 0x3F8111111110831A))
  %v159 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v158, <16 x double> %v154, <16 x double> splat (double 0x3FC55555555555B6))
  %v160 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3E2217A6A10B5B26), <16 x double> %v154, <16 x double> splat (double 0x3E927E1CA8496182))
  %v161 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v160, <16 x double> %v154, <16 x double> splat (double 0x3EFA01A05810896D))
  %v162 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v161, <16 x double> %v154, <16 x double> splat (double 0x3F56C16C169C0C4F))
  %v163 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v162, <16 x double> %v154, <16 x double> splat (double 0x3FA5555555556947))
  %v164 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v163, <16 x double> %v154, <16 x double> splat (double 0x3FDFFFFFFFFFFFF3))
  %v165 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v159, <16 x double> %v153, <16 x double> %v164)
  %v166 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v165, <16 x double> %v153, <16 x double> splat (double 0x3FF0000000000000))
  %v167 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v166, <16 x double> %v153, <16 x double> splat (double 0x3FF0000000000000))
  %v168 = bitcast <16 x double> %v150 to <16 x i64>
  %v169 = shl <16 x i64> %v168, splat (i64 52)
  %v170 = select <16 x i1> %v66, <16 x i64> splat (i64 0), <16 x i64> %v169
  %v171 = bitcast <16 x i64> %v170 to <16 x double>
  %v172 = fmul <16 x double> %v167, %v171
  %v173 = fmul <16 x double> %v172, %v171
  %v174 = fmul <16 x double> splat (double 0x3FD9884533D43651), %v173
  %v175 = fmul <16 x double> %v143, splat (double 0x3FF548CDD6F42943)
  %v176 = fadd <16 x double> splat (double 0xBFFD23DD4EF278D0), %v175
  %v177 = fmul <16 x double> %v143, %v176
  %v178 = fadd <16 x double> splat (double 0x3FFC80EF025F5E68), %v177
  %v179 = fmul <16 x double> %v143, %v178
  %v180 = fadd <16 x double> splat (double 0xBFD6D1F0E5A8325B), %v179
  %v181 = fmul <16 x double> %v143, %v180
  %v182 = fadd <16 x double> splat (double 0x3FD470BF3A92F8EC), %v181
  %v183 = fmul <16 x double> %v143, %v182
  %v184 = fmul <16 x double> %v174, %v183
  %v185 = fsub <16 x double> %v107, %v44
  %v186 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v185)
  %v187 = fmul <16 x double> splat (double 0x3FCDA6711871100E), %v186
  %v188 = fadd <16 x double> splat (double 0x3FF0000000000000), %v187
  %v189 = fdiv <16 x double> splat (double 0x3FF0000000000000), %v188
  %v190 = fmul <16 x double> splat (double 0xBFE0000000000000), %v185
  %v191 = fmul <16 x double> %v190, %v185
  %v192 = fcmp olt <16 x double> %v191, splat (double 0xC096280000000000)
  %v193 = select <16 x i1> %v192, <16 x double> splat (double 0xC096280000000000), <16 x double> %v191
  %v194 = fcmp ogt <16 x double> %v193, splat (double 0x4086300000000000)
  %v195 = select <16 x i1> %v194, <16 x double> splat (double 0x4086300000000000), <16 x double> %v193
  %v196 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v195, <16 x double> splat (double 0x3FE71547652B82FE), <16 x double> splat (double 0x43380000000003FF))
  %v197 = fsub <16 x double> %v196, splat (double 0x43380000000003FF)
  %v198 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v197, <16 x double> splat (double 0xBFF62E42FEFA39EF), <16 x double> %v195)
  %v199 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v197, <16 x double> splat (double 0xBC8ABC9E3B39803F), <16 x double> %v198)
  %v200 = fmul <16 x double> %v199, %v199
  %v201 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3DE5E72552A459DD), <16 x double> %v200, <16 x double> splat (double 0x3E5AE712307C1C24))
  %v202 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v201, <16 x double> %v200, <16 x double> splat (double 0x3EC71DE2A1462B54))
  %v203 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v202, <16 x double> %v200, <16 x double> splat (double 0x3F2A01A01B2208CA))
  %v204 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v203, <16 x double> %v200, <16 x double> splat (double 0x3F8111111110831A))
  %v205 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v204, <16 x double> %v200, <16 x double> splat (double 0x3FC55555555555B6))
  %v206 = call <16 x double> @llvm.fma.v16f64(<16 x double> splat (double 0x3E2217A6A10B5B26), <16 x double> %v200, <16 x double> splat (double 0x3E927E1CA8496182))
  %v207 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v206, <16 x double> %v200, <16 x double> splat (double 0x3EFA01A05810896D))
  %v208 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v207, <16 x double> %v200, <16 x double> splat (double 0x3F56C16C169C0C4F))
  %v209 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v208, <16 x double> %v200, <16 x double> splat (double 0x3FA5555555556947))
  %v210 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v209, <16 x double> %v200, <16 x double> splat (double 0x3FDFFFFFFFFFFFF3))
  %v211 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v205, <16 x double> %v199, <16 x double> %v210)
  %v212 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v211, <16 x double> %v199, <16 x double> splat (double 0x3FF0000000000000))
  %v213 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v212, <16 x double> %v199, <16 x double> splat (double 0x3FF0000000000000))
  %v214 = bitcast <16 x double> %v196 to <16 x i64>
  %v215 = shl <16 x i64> %v214, splat (i64 52)
  %v216 = select <16 x i1> %v66, <16 x i64> splat (i64 0), <16 x i64> %v215
  %v217 = bitcast <16 x i64> %v216 to <16 x double>
  %v218 = fmul <16 x double> %v213, %v217
  %v219 = fmul <16 x double> %v218, %v217
  %v220 = fmul <16 x double> splat (double 0x3FD9884533D43651), %v219
  %v221 = fmul <16 x double> %v189, splat (double 0x3FF548CDD6F42943)
  %v222 = fadd <16 x double> splat (double 0xBFFD23DD4EF278D0), %v221
  %v223 = fmul <16 x double> %v189, %v222
  %v224 = fadd <16 x double> splat (double 0x3FFC80EF025F5E68), %v223
  %v225 = fmul <16 x double> %v189, %v224
  %v226 = fadd <16 x double> splat (double 0xBFD6D1F0E5A8325B), %v225
  %v227 = fmul <16 x double> %v189, %v226
  %v228 = fadd <16 x double> splat (double 0x3FD470BF3A92F8EC), %v227
  %v229 = fmul <16 x double> %v189, %v228
  %v230 = fmul <16 x double> %v220, %v229
  %v231 = fcmp ogt <16 x double> %v107, splat (double 0x0000000000000000)
  %v232 = fsub <16 x double> splat (double 0x3FF0000000000000), %v184
  %v233 = select <16 x i1> %v231, <16 x double> %v232, <16 x double> %v184
  %v234 = fmul <16 x double> %v46, %v233
  %v235 = fcmp ogt <16 x double> %v185, splat (double 0x0000000000000000)
  %v236 = fsub <16 x double> splat (double 0x3FF0000000000000), %v230
  %v237 = select <16 x i1> %v235, <16 x double> %v236, <16 x double> %v230
  %v238 = fmul <16 x double> %v139, %v237
  %v239 = fsub <16 x double> %v234, %v238
  %v240 = getelementptr i8, ptr %v18, i64 %v38
  store <16 x double> %v239, ptr %v240, align 1
  %v241 = getelementptr i8, ptr %v22, i64 %v38
  %v242 = fsub <16 x double> %v239, %v46
  %v243 = fadd <16 x double> %v242, %v139
  store <16 x double> %v243, ptr %v241, align 1
  %v244 = add nsw i64 %v34, 1
  store i64 %v244, ptr %v31
  br label %b32
b33:
  br label %b2
b2:
  %v245 = load i64, ptr %v0
  ret i64 %v245
b246:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
